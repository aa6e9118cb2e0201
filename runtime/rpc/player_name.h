// The names under which people play a challenge.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/base/text.h"

namespace hangman::rpc {

// A typed name as it is kept: with plain spaces, and none to spare.
absl::StatusOr<std::string> ReadPlayerName(const std::string& typed);

// The same for any two names that differ only in case, in spaces, or in what cannot be seen.
base::Folded NameKey(absl::string_view name);

}  // namespace hangman::rpc
