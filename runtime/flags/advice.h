// The flags that help with an error. Only the command line knows them.
#pragma once

#include "absl/status/status.h"

namespace hangman::flags {

// Adds them to the message, if its reason has any and it lacks them.
absl::Status WithAdvice(const absl::Status& status);

}  // namespace hangman::flags
