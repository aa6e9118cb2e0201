// Shows how a value compares with the average of its kind.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli_client/terminal/style.h"

namespace hangman::terminal {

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

}  // namespace hangman::terminal
