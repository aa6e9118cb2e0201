#include "cli_client/reports/letter_shades.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/base/text.h"

namespace hangman::reports {
namespace {

// `value_of` returns nothing for a letter to leave out.
template <typename ValueOf>
LetterShades ShadeLetters(const v1::GetGuessResponse& hint, ValueOf value_of) {
  std::u32string letters;
  std::vector<double> values;
  for (const v1::GetGuessResponse::RankedLetter& ranked : hint.letters()) {
    const std::optional<double> value = value_of(ranked);
    if (!value || !std::isfinite(*value) || ranked.letter().empty()) continue;
    letters.push_back(base::Decode(ranked.letter()).front());
    values.push_back(*value);
  }
  LetterShades shades;
  for (size_t i = 0; const terminal::Shade shade : terminal::Shade::Of(values))
    shades[letters[i++]] = shade;
  return shades;
}

}  // namespace

LetterShades ShadeByHits(const v1::GetGuessResponse& hint) {
  // Without a candidate, the scores are the chances of a hit.
  return ShadeLetters(hint, [&](const auto& ranked) -> std::optional<double> {
    return hint.candidates() == 0 ? ranked.score() : ranked.words();
  });
}

LetterShades ShadeByChance(const v1::GetGuessResponse& hint) {
  const bool known =
      std::ranges::any_of(hint.letters(), [](const auto& ranked) { return ranked.chance() > 0; });
  if (!known) return ShadeByHits(hint);
  return ShadeLetters(hint, [](const auto& ranked) { return std::optional(ranked.chance()); });
}

LetterShades ShadeByScore(const v1::GetGuessResponse& hint) {
  return ShadeLetters(hint, [](const auto& ranked) {
    return ranked.score() > 0 ? std::optional(ranked.score()) : std::nullopt;
  });
}

terminal::Lines ListShades(const LetterShades& shades) {
  std::vector<std::pair<char32_t, terminal::Shade>> best_first(shades.begin(), shades.end());
  std::ranges::stable_sort(best_first, {}, [](const auto& entry) { return -entry.second.level(); });
  terminal::Lines lines;
  for (const auto& [letter, shade] : best_first) {
    if (lines.empty() || terminal::Columns(lines.back()) > 74) lines.emplace_back();
    lines.back().push_back({base::Encode({&letter, 1}) + shade.mark(), shade.style()});
    lines.back().push_back({" "});
  }
  return lines;
}

}  // namespace hangman::reports
