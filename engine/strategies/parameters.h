// A strategy is asked for as NAME or NAME:PARAMETERS, such as "lookahead:3". The values are
// separated by commas, and each is given by its place or as KEY=VALUE.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace hangman::strategies {

// A whole number from `lowest` to `highest`, or else one of `choices`.
struct Parameter {
  // Such as "1-6" or "first, last".
  std::string ValidValues() const;
  std::string ValueText() const;

  absl::string_view name;
  absl::string_view summary;  // Follows "sets the" in the help, as "depth of the search" would.
  // The default, until a request gives another. For one of `choices`, its index.
  int value = 0;
  int lowest = 0;
  int highest = 0;
  std::vector<absl::string_view> choices;
};

// "lookahead" for "lookahead:3".
inline absl::string_view BareName(absl::string_view strategy) {
  return strategy.substr(0, strategy.find(':'));
}

// Sets the values that `strategy` gives after its name.
absl::Status ReadParameters(absl::string_view strategy, std::span<Parameter> parameters);

}  // namespace hangman::strategies
