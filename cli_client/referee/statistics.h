#pragma once

#include <cstdint>

namespace hangman::referee {

struct Interval {
  double low;
  double high;
};

// The 95% Wilson score interval for a rate, from at least one trial.
Interval WilsonInterval(int64_t successes, int64_t trials);

// McNemar's test for two players on the same games, given the games that only one of them won: the
// two-sided chance of so uneven a split if they were equally good.
double McNemarP(int64_t only_first, int64_t only_second);

}  // namespace hangman::referee
