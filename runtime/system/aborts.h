// Says why the process died, when it ran out of memory.
#pragma once

#include "absl/status/status.h"

namespace hangman::system {

absl::Status OutOfMemoryError();

// For any thread, and for libraries that abort when they get no memory or no thread.
void ExplainAborts();

}  // namespace hangman::system
