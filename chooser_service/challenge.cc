#include "chooser_service/challenge.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "chooser_service/record_bytes.h"
#include "engine/base/status_macros.h"
#include "runtime/rpc/player_name.h"
#include "runtime/system/digest.h"

namespace hangman::chooser_service {

absl::StatusOr<Challenge> Challenge::Read(const store::StoredChallenge& stored) {
  Challenge challenge = {.id = stored.id, .revision = stored.revision};
  storage::ChallengeRecord& record = challenge.record;
  ASSIGN_OR_RETURN(record,
                   RecordFrom<storage::ChallengeRecord>(stored.id, stored.record, "challenge"));
  for (const std::string& name : record.players()) {
    Player& player = *record.add_roster();
    player.set_name(name);
    player.set_number(record.numbers_given());
    record.set_numbers_given(player.number() + 1);
  }
  record.clear_players();
  return challenge;
}

std::string Challenge::Code() const {
  return absl::StrJoin(absl::StrSplit(id.substr(store::kChallengePrefix.size()), absl::ByLength(3)),
                       "-");
}

Challenge::Player* Challenge::FindPlayer(absl::string_view name) {
  auto& roster = *record.mutable_roster();
  // An earlier release told some names apart that look the same.
  auto found = std::ranges::find(roster, name, &Player::name);
  if (found == roster.end()) {
    found = std::ranges::find(roster, rpc::NameKey(name),
                              [](const Player& player) { return rpc::NameKey(player.name()); });
  }
  return found == roster.end() ? nullptr : &*found;
}

std::string Challenge::DigestOf(const std::string& secret) const {
  return secret.empty() ? "" : system::Commitment(record.salt(), secret);
}

std::vector<std::string> Challenge::GameIds(const Player& player) const {
  std::vector<std::string> ids(record.words_size());
  for (int word = 0; word < record.words_size(); ++word) {
    ids[word] =
        system::Sha256(absl::StrCat(record.salt(), ":", player.number(), ":", word)).substr(0, 32);
  }
  return ids;
}

std::vector<std::string> Challenge::AllGameIds() const {
  std::vector<std::string> ids;
  for (const Player& player : record.roster())
    std::ranges::move(GameIds(player), std::back_inserter(ids));
  return ids;
}

}  // namespace hangman::chooser_service
