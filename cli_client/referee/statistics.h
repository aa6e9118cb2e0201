#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace hangman::referee {

// How often a verdict may name one of equal players as the better.
inline constexpr double kErrorRate = 0.05;

struct Interval {
  double low;
  double high;
};

// The 95% Wilson score interval for a rate, from at least one trial.
Interval WilsonInterval(int64_t successes, int64_t trials);

// McNemar's test for two players on the same games, given the games that only one of them won: the
// two-sided chance of so uneven a split if they were equally good.
double McNemarP(int64_t only_first, int64_t only_second);

// The same, for a match that may stop as soon as this is low. With equal players, the chance that
// it ever falls below x is at most x.
double SequentialP(int64_t only_first, int64_t only_second);

// Agresti and Min's 95% interval for how much the first player's win rate exceeds the second's.
Interval LeadInterval(int64_t only_first, int64_t only_second, int64_t games);

// Holm's correction. The chance that any true null gets a result below x is at most x.
std::vector<double> CorrectForMany(std::span<const double> p_values);

// What is kept of a series of numbers, for estimating their mean.
class Sample {
 public:
  void Add(double value);

  bool empty() const { return count_ == 0; }
  double mean() const { return count_ == 0 ? 0 : sum_ / static_cast<double>(count_); }

  // A 95% interval by the normal approximation. Each end allows for one more value, as low or as
  // high as a value can be, since a small sample may not have met the rare large ones.
  Interval MeanInterval(double lowest, double highest) const;

  // For differences between two players: the two-sided chance of so large a sum, if each had an
  // even chance of the other sign.
  double SignFlipP() const;

  // The 95% interval that goes with that test.
  Interval SignFlipInterval() const;

 private:
  double Margin() const;

  int64_t count_ = 0;
  int64_t nonzero_ = 0;
  double sum_ = 0;
  double sum_of_squares_ = 0;
};

}  // namespace hangman::referee
