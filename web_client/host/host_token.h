#pragma once

#include <string>

#include "absl/status/statusor.h"

namespace hangman::host {

// The secret in the host's link. It is made on first use and kept in the state folder, so that the
// link outlasts a restart.
absl::StatusOr<std::string> HostToken();

}  // namespace hangman::host
