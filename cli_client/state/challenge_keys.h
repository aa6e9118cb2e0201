// The keys of the challenges that this user has set.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/base/callbacks.h"

namespace hangman::state {

struct ChallengeKey {
  // The command that shows its results.
  std::string Command() const;

  std::string code;
  std::string key;
  std::string address;  // Of the chooser, unless that is the embedded one.
  std::string file;     // That the words came from, as it was typed, or a title from the page.
  int words = 0;
  int64_t ends_at = 0;  // In Unix seconds.
};

absl::Status SaveChallengeKey(const ChallengeKey& challenge);
// `key` may be in any of the ways in which a service takes it.
void ForgetChallengeKey(const std::string& key);
// The newest first, without those that have ended. It warns of notes that it cannot read.
std::vector<ChallengeKey> ChallengeKeys(const base::WarningSink& warn);

}  // namespace hangman::state
