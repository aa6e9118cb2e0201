#include "cli_client/terminal/shade.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace hangman::terminal {
namespace {

constexpr int kShadeLevels = 3;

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

}  // namespace hangman::terminal
