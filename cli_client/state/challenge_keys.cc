#include "cli_client/state/challenge_keys.h"

#include <nlohmann/json.hpp>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/time/clock.h"
#include "cli_client/state/game_location.h"
#include "engine/base/text.h"
#include "runtime/system/note.h"

namespace hangman::state {
namespace {

constexpr const char* kChallengesFolder = "challenges";
constexpr int kKeyNoteVersion = 1;

system::Note NoteOfKey(const std::string& key) {
  return system::Note::About(
      kChallengesFolder, absl::StrReplaceAll(absl::AsciiStrToLower(key), {{"-", ""}, {" ", ""}}));
}

}  // namespace

std::string ChallengeKey::Command() const {
  return absl::StrCat("hangman results ", key, GameLocation{.address = address}.Flags());
}

absl::Status SaveChallengeKey(const ChallengeKey& challenge) {
  return NoteOfKey(challenge.key)
      .Write({{"version", kKeyNoteVersion},
              {"challenge", challenge.code},
              {"key", challenge.key},
              {"address", challenge.address},
              {"file", challenge.file},
              {"words", challenge.words},
              {"ends_at", challenge.ends_at}});
}

void ForgetChallengeKey(const std::string& key) { NoteOfKey(key).Remove(); }

std::vector<ChallengeKey> ChallengeKeys(const base::WarningSink& warn) {
  std::vector<ChallengeKey> keys;
  for (const system::Note& note : system::Note::AllIn(kChallengesFolder)) {
    try {
      const system::Json json = note.Read().value_or(nullptr);
      if (json.at("version") == kKeyNoteVersion) {
        const ChallengeKey key = {json.at("challenge"), json.at("key"),   json.at("address"),
                                  json.at("file"),      json.at("words"), json.at("ends_at")};
        if (key.ends_at > absl::ToUnixSeconds(absl::Now())) keys.push_back(key);
        continue;
      }
    } catch (const system::Json::exception&) {  // NOLINT(bugprone-empty-catch): reported below.
    }
    warn(absl::StrCat("left out ", base::Quote(note.Path()), ": damaged, or from a newer release"));
  }
  return keys;
}

}  // namespace hangman::state
