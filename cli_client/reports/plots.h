// Plots as inline SVG, for pages that load nothing.
#pragma once

#include <map>
#include <span>
#include <string>

#include "absl/strings/string_view.h"
#include "cli_client/referee/statistics.h"

namespace hangman::reports {

struct PlottedRate {
  std::string label;
  double rate;
  referee::Interval interval;
};

// A dot for each rate on its interval, along an axis that spans the intervals. There is at least
// one.
std::string RatePlot(absl::string_view caption, std::span<const PlottedRate> rates);

struct PlottedLine {
  std::string label;
  std::map<int, double> points;  // At least one, and none below zero.
};

// At least one line, and a legend. The vertical axis goes from 0 to `top`.
std::string LinePlot(absl::string_view caption, std::span<const PlottedLine> lines, int top,
                     absl::string_view unit);

}  // namespace hangman::reports
