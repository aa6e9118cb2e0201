// How long work hears from its caller, and speaks to it.
#pragma once

#include <functional>

#include "absl/strings/string_view.h"

namespace hangman::base {

// Polled while waiting or searching: true once the result is no longer wanted.
using Cancelled = std::function<bool()>;

inline bool NeverCancelled() { return false; }

// Takes a sentence for the user about something that does not stop the work.
using WarningSink = std::function<void(absl::string_view)>;

}  // namespace hangman::base
