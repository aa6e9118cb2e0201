// INVARIANT(condition) stops a debug or sanitizer build in which the condition is false. Other
// builds never evaluate it. It stands in for assert, because every build must define NDEBUG.
#pragma once

#include <cstdio>
#include <cstdlib>

#define INVARIANT(condition)                                                                     \
  (!HANGMAN_CHECK_INVARIANTS || (condition)                                                      \
       ? void()                                                                                  \
       : (std::fprintf(stderr, "%s:%d: broken invariant: %s\n", __FILE__, __LINE__, #condition), \
          std::abort()))
