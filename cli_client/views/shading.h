// Shows how each choice compares with the average one.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "cli_client/views/style.h"
#include "hangman/v1/guesser.pb.h"

namespace hangman {

// From -3 to 3. The furthest from the average is 3 or -3, and only the average itself is 0.
class Shade {
 public:
  static std::vector<Shade> Of(std::span<const double> values);

  int level() const { return level_; }
  Style style() const;

  // For those who see no colour: from "---" through "=" to "+++".
  std::string mark() const;

 private:
  int level_ = 0;
};

using LetterShades = std::map<char32_t, Shade>;

// By each letter's chance of a hit, or by the strategy's own scores for those that it rates.
LetterShades ShadeByHits(const v1::GetGuessResponse& hint);
LetterShades ShadeByScore(const v1::GetGuessResponse& hint);

// Such as "e+++ s++ a+ b- q--", best first, in lines of at most 80 columns.
Lines ListShades(const LetterShades& shades);

}  // namespace hangman
