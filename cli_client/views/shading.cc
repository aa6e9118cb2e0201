#include "cli_client/views/shading.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "engine/base/text.h"

namespace hangman {
namespace {

constexpr int kShadeLevels = 3;

// `value_of` returns nothing for a letter to leave out.
template <typename ValueOf>
LetterShades ShadeLetters(const v1::GetGuessResponse& hint, ValueOf value_of) {
  std::u32string letters;
  std::vector<double> values;
  for (const v1::GetGuessResponse::RankedLetter& ranked : hint.letters()) {
    const std::optional<double> value = value_of(ranked);
    if (!value || !std::isfinite(*value) || ranked.letter().empty()) continue;
    letters.push_back(Decode(ranked.letter()).front());
    values.push_back(*value);
  }
  LetterShades shades;
  for (size_t i = 0; const Shade shade : Shade::Of(values)) shades[letters[i++]] = shade;
  return shades;
}

}  // namespace

std::vector<Shade> Shade::Of(std::span<const double> values) {
  const double average =
      std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  double furthest = 0;
  for (const double value : values) furthest = std::max(furthest, std::abs(value - average));
  std::vector<Shade> shades(values.size());
  for (size_t i = 0; i < values.size(); ++i) {
    const double share = std::abs(values[i] - average) / furthest;
    // Equal values can differ from their average by its rounding.
    if (!std::isfinite(share) || std::abs(values[i] - average) < 1e-9) continue;
    shades[i].level_ =
        static_cast<int>(std::ceil(share * kShadeLevels)) * (values[i] > average ? 1 : -1);
  }
  return shades;
}

Style Shade::style() const {
  if (level_ == 0) return Style::kPlain;
  const Style palest = level_ > 0 ? Style::kGreen1 : Style::kRed1;
  return static_cast<Style>(static_cast<int>(palest) + std::abs(level_) - 1);
}

std::string Shade::mark() const {
  return level_ == 0 ? "=" : std::string(std::abs(level_), level_ > 0 ? '+' : '-');
}

LetterShades ShadeByHits(const v1::GetGuessResponse& hint) {
  // Without a candidate, the scores are the chances that `ngram` gives.
  return ShadeLetters(hint, [&](const auto& ranked) -> std::optional<double> {
    return hint.candidates() == 0 ? ranked.score() : ranked.words();
  });
}

LetterShades ShadeByScore(const v1::GetGuessResponse& hint) {
  return ShadeLetters(hint, [](const auto& ranked) {
    return ranked.score() > 0 ? std::optional(ranked.score()) : std::nullopt;
  });
}

Lines ListShades(const LetterShades& shades) {
  std::vector<std::pair<char32_t, Shade>> best_first(shades.begin(), shades.end());
  std::ranges::stable_sort(best_first, {}, [](const auto& entry) { return -entry.second.level(); });
  Lines lines;
  for (const auto& [letter, shade] : best_first) {
    if (lines.empty() || Columns(lines.back()) > 74) lines.emplace_back();
    lines.back().push_back({Encode({&letter, 1}) + shade.mark(), shade.style()});
    lines.back().push_back({" "});
  }
  return lines;
}

}  // namespace hangman
