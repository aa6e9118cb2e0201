// Early returns for absl::Status, which this Abseil does not offer.
#pragma once

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

#define HANGMAN_JOIN_EXPANDED(a, b) a##b
#define HANGMAN_JOIN(a, b) HANGMAN_JOIN_EXPANDED(a, b)

// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define HANGMAN_ASSIGN_OR_RETURN(result, target, expression) \
  auto result = (expression);                                \
  if (!result.ok()) return std::move(result).status();       \
  target = *std::move(result)
#define HANGMAN_RETURN_IF_ERROR(status, expression)                      \
  do {                                                                   \
    if (absl::Status status = (expression); !status.ok()) return status; \
  } while (false)
// NOLINTEND(bugprone-macro-parentheses)

#define RETURN_IF_ERROR(expression) \
  HANGMAN_RETURN_IF_ERROR(HANGMAN_JOIN(hangman_status_, __COUNTER__), expression)

#define ASSIGN_OR_RETURN(target, expression) \
  HANGMAN_ASSIGN_OR_RETURN(HANGMAN_JOIN(hangman_result_, __COUNTER__), target, expression)
