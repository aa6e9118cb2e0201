#include "engine/strategies/parameters.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

namespace hangman::strategies {
namespace {

bool ReadValue(absl::string_view text, Parameter& parameter) {
  int& value = parameter.value;
  if (parameter.choices.empty()) {
    return absl::SimpleAtoi(text, &value) && value >= parameter.lowest &&
           value <= parameter.highest;
  }
  value = static_cast<int>(std::ranges::find(parameter.choices, text) - parameter.choices.begin());
  return value < std::ssize(parameter.choices);
}

}  // namespace

std::string Parameter::ValidValues() const {
  return choices.empty() ? absl::StrCat(lowest, "-", highest) : absl::StrJoin(choices, ", ");
}

std::string Parameter::ValueText() const {
  return choices.empty() ? absl::StrCat(value) : std::string(choices[value]);
}

absl::Status ReadParameters(absl::string_view strategy, std::span<Parameter> parameters) {
  const absl::string_view name = BareName(strategy);
  if (name == strategy) return absl::OkStatus();
  size_t place = 0;
  for (absl::string_view text : absl::StrSplit(strategy.substr(name.size() + 1), ',')) {
    if (const size_t sign = text.find('='); sign != absl::string_view::npos) {
      place = std::ranges::find(parameters, text.substr(0, sign), &Parameter::name) -
              parameters.begin();
      text.remove_prefix(sign + 1);
    }
    if (place >= parameters.size()) {
      const std::string names = absl::StrJoin(
          parameters, ", ",
          [](std::string* list, const Parameter& known) { absl::StrAppend(list, known.name); });
      return base::Error(
          base::Reason::kBadParameter,
          absl::StrCat(base::Quote(name), " takes ",
                       names.empty() ? "no parameters" : "only these parameters: ", names),
          {{"strategy", strategy}});
    }
    Parameter& parameter = parameters[place++];
    if (!ReadValue(text, parameter)) {
      return base::Error(base::Reason::kBadParameter,
                         absl::StrCat("bad ", parameter.name, " in ", base::Quote(strategy),
                                      "; valid: ", parameter.ValidValues()),
                         {{"strategy", strategy}});
    }
  }
  return absl::OkStatus();
}

}  // namespace hangman::strategies
