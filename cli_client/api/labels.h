// The labels that the client gives its games. Stored games and statistics hold them.
#pragma once

#include "absl/strings/string_view.h"
#include "runtime/rpc/challenges.h"

namespace hangman::api {

inline constexpr absl::string_view kFriendLabel = "friend";
inline constexpr absl::string_view kSpellingLabel = "spelling";
inline constexpr absl::string_view kPracticeLabel = "practice";
inline constexpr absl::string_view kDailyLabel = "daily";  // A space and the date follow.

// Whether a person gave the game its word, rather than the chooser dealing it.
inline bool WordWasGiven(absl::string_view label) {
  return label == kFriendLabel || label == kSpellingLabel || label == kPracticeLabel ||
         label == rpc::kChallengeLabel;
}

}  // namespace hangman::api
