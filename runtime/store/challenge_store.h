#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::store {

// Every challenge's id starts with this. The second release kept them among the games, under the
// same ids.
inline constexpr absl::string_view kChallengePrefix = "challenge:";

struct StoredChallenge {
  std::string id;
  std::string record;
  int64_t ends_at = 0;   // In Unix seconds. From then on it is gone.
  int64_t revision = 0;  // The store sets it. It grows with each write.
};

// Keeps each challenge's record, as bytes. The games of a challenge are in the GameStore.
class ChallengeStore {
 public:
  virtual ~ChallengeStore() = default;

  // RESOURCE_EXHAUSTED if there is no room for another, and ALREADY_EXISTS if the id is taken.
  virtual absl::Status Create(const StoredChallenge& challenge) = 0;

  // NOT_FOUND if the challenge never was, or has ended.
  virtual absl::StatusOr<StoredChallenge> Load(absl::string_view id) = 0;

  // Compare-and-set: ABORTED unless the challenge is still at `revision`.
  virtual absl::Status Replace(absl::string_view id, int64_t revision,
                               absl::string_view record) = 0;

  virtual absl::Status Remove(absl::string_view id) = 0;

  // As in GameStore.
  virtual absl::StatusOr<std::vector<StoredChallenge>> List(std::string& cursor) = 0;
  virtual absl::StatusOr<int64_t> Import(std::span<const StoredChallenge> challenges) = 0;

 protected:
  static absl::Status NoSuchChallenge();
  static absl::Status NoRoom(int64_t max_challenges);
  static absl::Status Changed();
  static absl::Status Taken();
};

}  // namespace hangman::store
