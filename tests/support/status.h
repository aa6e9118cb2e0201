#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"

namespace hangman {

// These fail the test on an error.
inline void Must(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(status.ToString());
}

template <typename Value>
Value Must(absl::StatusOr<Value> result) {
  Must(result.status());
  return *std::move(result);
}

inline absl::Status StatusOf(const absl::Status& status) { return status; }

template <typename Value>
absl::Status StatusOf(const absl::StatusOr<Value>& result) {
  return result.status();
}

using Code = absl::StatusCode;

MATCHER_P2(FailsWith, code, text, absl::StrCat(absl::StatusCodeToString(code), " with: ", text)) {
  *result_listener << StatusOf(arg).ToString();
  return StatusOf(arg).code() == code && absl::StrContains(StatusOf(arg).message(), text);
}

MATCHER_P(FailsFor, reason, absl::StrCat("fails for the reason ", reason)) {
  *result_listener << StatusOf(arg).ToString();
  return base::ErrorDetails::Of(StatusOf(arg)).reason == reason;
}

}  // namespace hangman
