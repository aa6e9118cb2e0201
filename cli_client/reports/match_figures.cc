#include "cli_client/reports/match_figures.h"

#include <cmath>

#include "absl/strings/str_format.h"

namespace hangman::reports {

std::string RateIntervalText(const std::optional<referee::Interval>& interval) {
  if (!interval) return "-";
  return absl::StrFormat("%.1f-%.1f%%", std::floor(interval->low * 1000) / 10,
                         std::ceil(interval->high * 1000) / 10);
}

std::string IntervalText(const referee::Interval& interval, double scale) {
  // Adding zero turns -0 into 0.
  return absl::StrFormat("%.2f to %.2f", (std::floor(interval.low * scale * 100) / 100) + 0.0,
                         (std::ceil(interval.high * scale * 100) / 100) + 0.0);
}

std::string PValueText(double p) {
  return p < 0.001 ? "< 0.001" : absl::StrFormat("%.3f", std::floor(p * 1000) / 1000);
}

}  // namespace hangman::reports
