#pragma once

#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "engine/text.h"

namespace hangman {

// "lookahead" for "lookahead:3".
inline absl::string_view BareName(absl::string_view strategy) {
  return strategy.substr(0, strategy.find(':'));
}

// `kind` is "chooser" or "guesser".
inline absl::Status UnknownStrategyError(absl::string_view kind, absl::string_view name,
                                         std::span<const absl::string_view> names) {
  return absl::InvalidArgumentError(absl::StrCat("unknown ", kind, " ", Quote(name), "; ", kind,
                                                 "s: ", absl::StrJoin(names, ", ")));
}

template <typename Strategy>
absl::StatusOr<const Strategy*> FindStrategy(std::span<const Strategy* const> registry,
                                             absl::string_view kind, absl::string_view name) {
  std::vector<absl::string_view> names;
  for (const Strategy* strategy : registry) {
    if (strategy->name == name) return strategy;
    names.push_back(strategy->name);
  }
  return UnknownStrategyError(kind, name, names);
}

}  // namespace hangman
