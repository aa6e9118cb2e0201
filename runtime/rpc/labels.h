// The labels that games are given. Stored games and statistics hold them.
#pragma once

#include "absl/strings/string_view.h"

namespace hangman::rpc {

inline constexpr absl::string_view kFriendLabel = "friend";
inline constexpr absl::string_view kSpellingLabel = "spelling";
inline constexpr absl::string_view kPracticeLabel = "practice";
inline constexpr absl::string_view kChallengeLabel = "challenge";
inline constexpr absl::string_view kDailyLabel = "daily ";  // The date follows.

}  // namespace hangman::rpc
