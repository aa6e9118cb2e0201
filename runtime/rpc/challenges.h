// What the service and the client both know of challenges.
#pragma once

#include <cstdint>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"

namespace hangman::rpc {

// A school term, and the holidays after it.
inline constexpr int kUsualChallengeDays = 150;
inline constexpr int kMostChallengeDays = 400;
inline constexpr int kMostChallengeWords = 100;
inline constexpr int kMostChallengePlayers = 200;
inline constexpr int kLongestPlayerName = 40;

inline absl::Status CheckChallengeSize(int64_t words) {
  if (words >= 1 && words <= kMostChallengeWords) return absl::OkStatus();
  return base::Error(
      base::Reason::kValueOutOfRange,
      absl::StrCat("a challenge has 1 to ", kMostChallengeWords, " words, not ", words),
      {{"field", "entries"}, {"least", 1}, {"most", kMostChallengeWords}});
}

}  // namespace hangman::rpc
