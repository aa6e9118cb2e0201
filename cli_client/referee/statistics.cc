#include "cli_client/referee/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hangman::referee {

Interval WilsonInterval(int64_t successes, int64_t trials) {
  constexpr double kZ = 1.959963984540054;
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

}  // namespace hangman::referee
