// Says why the process died, when it ran out of memory.
#pragma once

namespace hangman::system {

inline constexpr const char* kOutOfMemory =
    "out of memory; allow the program more, or lower --search-memory";

// For any thread, and for libraries that abort when they get no memory or no thread.
void ExplainAborts();

}  // namespace hangman::system
