// How a match's reports write their numbers.
#pragma once

#include <optional>
#include <string>

#include "cli_client/referee/statistics.h"

namespace hangman::reports {

// "92.1-95.2%", or "-" for none. Every interval is rounded outwards, so that it never looks
// narrower than it is.
std::string RateIntervalText(const std::optional<referee::Interval>& interval);

// "-0.31 to 1.20", with each end multiplied by `scale`.
std::string IntervalText(const referee::Interval& interval, double scale);

// "0.042" or "< 0.001". It is rounded down, so that it is below 0.05 whenever the true value is.
std::string PValueText(double p);

}  // namespace hangman::reports
