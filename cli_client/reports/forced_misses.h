#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/system/json.h"

namespace hangman::reports {

// "12", or "11-13" if it is not proven.
inline std::string ForcedMissesText(const v1::ForcedMisses& forced) {
  return forced.proven() ? absl::StrCat(forced.lower_bound())
                         : absl::StrCat(forced.lower_bound(), "-", forced.upper_bound());
}

// Unless it is proven, "forced_misses" is as many as are known to be forced.
inline void AddForcedMisses(const v1::ForcedMisses& forced, system::Json& json) {
  json["forced_misses"] = forced.lower_bound();
  json["proven"] = forced.proven();
  json["lower_bound"] = forced.lower_bound();
  json["upper_bound"] = forced.upper_bound();
}

}  // namespace hangman::reports
