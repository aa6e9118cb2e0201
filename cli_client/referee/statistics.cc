#include "cli_client/referee/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace hangman::referee {

namespace {

constexpr double kZ = 1.959963984540054;

double LogBeta(double a, double b) {
  int sign = 0;
  return lgamma_r(a, &sign) + lgamma_r(b, &sign) - lgamma_r(a + b, &sign);
}

}  // namespace

Interval WilsonInterval(int64_t successes, int64_t trials) {
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(successes);
  const double centre = (k + (kZ * kZ / 2)) / (n + (kZ * kZ));
  const double spread = kZ * std::sqrt((k * (n - k) / n) + (kZ * kZ / 4)) / (n + (kZ * kZ));
  return {.low = successes == 0 ? 0 : centre - spread,
          .high = successes == trials ? 1 : centre + spread};
}

double McNemarP(int64_t only_first, int64_t only_second) {
  // The exact binomial tail, summed from its largest term down until the terms no longer count.
  const auto n = static_cast<double>(only_first + only_second);
  const int64_t fewer = std::min(only_first, only_second);
  double log_term = -n * std::numbers::ln2;
  for (int64_t i = 1; i <= fewer; ++i) {
    log_term += std::log((n - static_cast<double>(i) + 1) / static_cast<double>(i));
  }
  double tail = 0;
  double term = std::exp(log_term);
  for (int64_t i = fewer; i >= 0 && term > tail * 1e-17; --i) {
    tail += term;
    term *= static_cast<double>(i) / (n - static_cast<double>(i) + 1);
  }
  return std::min(1.0, 2 * tail);
}

double SequentialP(int64_t only_first, int64_t only_second) {
  // The likelihood of the split if the first player's share is drawn from a Beta distribution, over
  // its likelihood if that share is a half. With equal players this ratio is a martingale of mean
  // 1, so by Ville's inequality it ever reaches 1/x with a chance of at most x.
  constexpr double kPrior = 3;
  const auto first = static_cast<double>(only_first);
  const auto second = static_cast<double>(only_second);
  const double log_ratio = LogBeta(kPrior + first, kPrior + second) - LogBeta(kPrior, kPrior) +
                           ((first + second) * std::numbers::ln2);
  return std::min(1.0, std::exp(-log_ratio));
}

Interval LeadInterval(int64_t only_first, int64_t only_second, int64_t games) {
  // Half a game is added to each of the four ways in which a game can go for the two.
  const double n = static_cast<double>(games) + 2;
  const double lead = static_cast<double>(only_first - only_second) / n;
  const double split = static_cast<double>(only_first + only_second + 1) / n;
  const double margin = kZ * std::sqrt((split - (lead * lead)) / n);
  const double seen = static_cast<double>(only_first - only_second) / static_cast<double>(games);
  return {.low = std::clamp(lead - margin, -1.0, seen),
          .high = std::clamp(lead + margin, seen, 1.0)};
}

std::vector<double> CorrectForMany(std::span<const double> p_values) {
  std::vector<size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t i) { return p_values[i]; });
  std::vector<double> corrected(p_values.size());
  double highest = 0;
  for (size_t left = order.size(); const size_t i : order) {
    highest = std::max(highest, p_values[i] * static_cast<double>(left--));
    corrected[i] = std::min(1.0, highest);
  }
  return corrected;
}

void Sample::Add(double value) {
  ++count_;
  nonzero_ += value == 0 ? 0 : 1;
  sum_ += value;
  sum_of_squares_ += value * value;
}

double Sample::Margin() const {
  const auto n = static_cast<double>(count_);
  return kZ * std::sqrt(std::max(0.0, sum_of_squares_ - (sum_ * mean())) / (n * (n - 1)));
}

Interval Sample::MeanInterval(double lowest, double highest) const {
  if (count_ == 0) return {.low = lowest, .high = highest};
  Sample low = *this;
  Sample high = *this;
  low.Add(lowest);
  high.Add(highest);
  return {.low = std::clamp(low.mean() - low.Margin(), lowest, highest),
          .high = std::clamp(high.mean() + high.Margin(), lowest, highest)};
}

Interval Sample::SignFlipInterval() const {
  const double margin = kZ * std::sqrt(sum_of_squares_) / static_cast<double>(count_);
  return {.low = mean() - margin, .high = mean() + margin};
}

double Sample::SignFlipP() const {
  if (sum_of_squares_ == 0) return 1;
  // The normal approximation, but no less than the chance that all the signs agree.
  const double least = std::exp2(static_cast<double>(1 - nonzero_));
  return std::max(least, std::erfc(std::abs(sum_) / std::sqrt(2 * sum_of_squares_)));
}

}  // namespace hangman::referee
