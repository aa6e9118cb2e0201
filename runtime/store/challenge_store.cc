#include "runtime/store/challenge_store.h"

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

namespace hangman::store {

absl::Status ChallengeStore::NoSuchChallenge() {
  return absl::NotFoundError("no challenge has that id");
}

absl::Status ChallengeStore::NoRoom(int64_t max_challenges) {
  return base::Error(base::Reason::kTooManyChallenges,
                     absl::StrCat("the limit of ", base::Counted(max_challenges, "challenge"),
                                  " is reached; delete one"),
                     {{"most", max_challenges}});
}

absl::Status ChallengeStore::Changed() { return absl::AbortedError("the challenge has changed"); }

absl::Status ChallengeStore::Taken() {
  return absl::AlreadyExistsError("another challenge has that id");
}

}  // namespace hangman::store
