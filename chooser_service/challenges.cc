#include "chooser_service/challenges.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/time/clock.h"
#include "chooser_service/record_bytes.h"
#include "chooser_service/recorded_game.h"
#include "chooser_service/request_id.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/challenges.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/game_message.h"
#include "runtime/system/digest.h"
#include "runtime/system/entropy.h"

namespace hangman::chooser_service {
namespace {

constexpr int kCodeDigits = 9;
constexpr uint64_t kCodes = 1'000'000'000;

std::string StoreIdOf(const std::string& digits) { return "challenge:" + digits; }

std::string CodeOf(const std::string& digits) {
  return absl::StrJoin(absl::StrSplit(digits, absl::ByLength(3)), "-");
}

std::string WithoutGaps(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '-'; });
  return text;
}

absl::StatusOr<std::string> ReadName(const std::string& typed) {
  const auto refusal = [] {
    return absl::InvalidArgumentError(absl::StrCat("a name has 1 to ", rpc::kLongestPlayerName,
                                                   " characters, and no control codes"));
  };
  if (typed.size() > size_t{8} * rpc::kLongestPlayerName) return refusal();
  std::u32string characters = base::Decode(typed);
  std::ranges::replace_if(
      characters,
      [](char32_t character) {
        return u_charType(static_cast<UChar32>(character)) == U_SPACE_SEPARATOR;
      },
      U' ');
  // Some scripts are typed with these two joiners, which cannot be seen.
  std::erase_if(characters, [](char32_t character) {
    return character == U'\u200C' || character == U'\u200D';
  });
  std::string name =
      absl::StrJoin(absl::StrSplit(base::Encode(characters), ' ', absl::SkipEmpty()), " ");
  if (name.empty() || base::Fold(name).size() > rpc::kLongestPlayerName ||
      base::Printable(name) != name)
    return refusal();
  return name;
}

v1::StartGameRequest GameOf(const storage::ChallengeRecord& record, int word) {
  v1::StartGameRequest request;
  *request.mutable_dictionary() =
      rpc::MakeRef(record.dictionary_name(), record.dictionary_fingerprint());
  request.set_misses(record.misses());
  request.set_phrase(record.words(word).written());
  *request.mutable_entry() = EntryFrom(record.words(word));
  request.set_label(std::string(rpc::kChallengeLabel));
  return request;
}

// Every game must be one that can be started.
absl::Status CheckWords(const storage::ChallengeRecord& record,
                        const word_files::NamedDictionary& list) {
  std::set<std::string> seen;
  for (int word = 0; word < record.words_size(); ++word) {
    const absl::StatusOr<rpc::GameStart> start = rpc::GameStart::Read(GameOf(record, word), list);
    const std::string quoted = base::Quote(record.words(word).written());
    if (!start.ok()) {
      return absl::InvalidArgumentError(
          absl::StrCat(quoted, " cannot be set: ", start.status().message()));
    }
    if (!seen.insert(start->given.spelling).second)
      return absl::InvalidArgumentError(quoted + " comes twice");
  }
  return absl::OkStatus();
}

}  // namespace

struct Challenges::Challenge {
  std::string GameId(int player, int word) const {
    return system::Sha256(absl::StrCat(record.salt(), ":", player, ":", word)).substr(0, 32);
  }

  // Each player has an order of their own, so that a neighbour's screen is no help.
  std::vector<int> OrderOf(int player) const {
    std::vector<std::string> ids(record.words_size());
    std::vector<int> order(ids.size());
    std::iota(order.begin(), order.end(), 0);
    for (const int word : order) ids[word] = GameId(player, word);
    std::ranges::sort(order, {}, [&](int word) { return absl::string_view(ids[word]); });
    return order;
  }

  std::string digits;
  int64_t revision = 0;
  storage::ChallengeRecord record;
};

absl::StatusOr<v1::CreateChallengeResponse> Challenges::Create(
    const v1::CreateChallengeRequest& request) {
  const int days = request.has_days() ? request.days() : rpc::kUsualChallengeDays;
  if (days < 1 || days > rpc::kMostChallengeDays) {
    return absl::InvalidArgumentError(
        absl::StrCat("a challenge lasts from 1 to ", rpc::kMostChallengeDays, " days"));
  }
  RETURN_IF_ERROR(rpc::CheckChallengeSize(request.entries_size()));
  v1::DictionaryRef whole = request.dictionary();
  whole.clear_category();
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* list, rpc::FindDictionary(catalog_, whole));

  ASSIGN_OR_RETURN(const std::string secret, SecretFor(request));
  storage::ChallengeRecord record;
  record.set_key_digest(system::Sha256(secret));
  record.set_salt(system::SecretId());
  record.set_ends_at(absl::ToUnixSeconds(absl::Now() + (days * absl::Hours(24))));
  record.set_dictionary_name(list->name);
  record.set_dictionary_fingerprint(list->fingerprint);
  record.set_misses(request.has_misses() ? request.misses() : rules::kDefaultMisses);
  for (const v1::Entry& entry : request.entries()) *record.add_words() = DetailsOf(entry);
  RETURN_IF_ERROR(CheckWords(record, *list));

  for (int attempt = 0;; ++attempt) {
    // A retry tries the same codes, and so finds the challenge that it made.
    const uint64_t number =
        std::stoull(system::Sha256(absl::StrCat(secret, attempt)).substr(0, 16), nullptr, 16);
    const std::string digits = absl::StrFormat("%0*d", kCodeDigits, number % kCodes);
    const absl::Status created =
        store_->Create(StoreIdOf(digits), BytesOf(StoreIdOf(digits), record), record.ends_at());
    if (absl::IsAlreadyExists(created)) {
      const absl::StatusOr<Challenge> other = Load(digits);
      if (absl::IsUnavailable(other.status())) return other.status();
      if (!other.ok() || other->record.key_digest() != record.key_digest()) continue;
      record = other->record;
    } else {
      RETURN_IF_ERROR(created);
    }
    v1::CreateChallengeResponse response;
    response.set_challenge(CodeOf(digits));
    response.set_key(absl::StrCat(digits, "-", secret));
    response.set_ends_at(record.ends_at());
    return response;
  }
}

absl::StatusOr<v1::NextChallengeGameResponse> Challenges::NextGame(
    const v1::NextChallengeGameRequest& request, const std::string& peer) {
  ASSIGN_OR_RETURN(const std::string name, ReadName(request.name()));
  const std::string digits = WithoutGaps(request.challenge());
  if (digits.size() != kCodeDigits || !std::ranges::all_of(digits, absl::ascii_isdigit)) {
    return absl::InvalidArgumentError("a challenge's code has nine digits, such as 482-109-375");
  }
  ASSIGN_OR_RETURN(Challenge challenge, Open(digits, std::nullopt, peer));
  ASSIGN_OR_RETURN(const int player, Join(challenge, name));

  v1::NextChallengeGameResponse response;
  response.set_words(challenge.record.words_size());
  for (const int word : challenge.OrderOf(player)) {
    const std::string id = challenge.GameId(player, word);
    absl::StatusOr<v1::Game> game = games_.Get(id);
    if (absl::IsNotFound(game.status())) {
      game = games_.Start(GameOf(challenge.record, word), base::NeverCancelled,
                          {.id = id, .until = challenge.record.ends_at()});
    }
    if (absl::IsAlreadyExists(game.status())) game = games_.Get(id);
    RETURN_IF_ERROR(game.status());
    if (game->status() == v1::GAME_STATUS_PLAYING) {
      *response.mutable_game() = *game;
      break;
    }
    response.set_finished(response.finished() + 1);
  }
  return response;
}

absl::StatusOr<v1::GetChallengeResultsResponse> Challenges::Results(
    const v1::GetChallengeResultsRequest& request, const std::string& peer) {
  const std::string key = absl::AsciiStrToLower(WithoutGaps(request.key()));
  if (key.size() <= kCodeDigits) {
    return absl::InvalidArgumentError(
        "the results open only with the long key that the setter got, and not with the players' "
        "code");
  }
  ASSIGN_OR_RETURN(const Challenge challenge,
                   Open(key.substr(0, kCodeDigits), key.substr(kCodeDigits), peer));
  v1::GetChallengeResultsResponse results;
  results.set_challenge(CodeOf(challenge.digits));
  results.set_ends_at(challenge.record.ends_at());
  for (const storage::WordDetails& word : challenge.record.words())
    results.add_words(word.written());
  for (int player = 0; player < challenge.record.players_size(); ++player) {
    v1::GetChallengeResultsResponse::Player& row = *results.add_players();
    row.set_name(challenge.record.players(player));
    for (int word = 0; word < challenge.record.words_size(); ++word) {
      const absl::StatusOr<v1::Game> game = games_.Get(challenge.GameId(player, word));
      if (absl::IsNotFound(game.status())) continue;
      RETURN_IF_ERROR(game.status());
      v1::GetChallengeResultsResponse::Played& played = *row.add_games();
      played.set_word(word);
      played.set_finished(game->status() != v1::GAME_STATUS_PLAYING);
      played.set_won(game->status() == v1::GAME_STATUS_WON);
      played.set_misses(game->misses_allowed() - game->position().misses_left());
    }
  }
  return results;
}

absl::StatusOr<Challenges::Challenge> Challenges::Load(const std::string& digits) {
  ASSIGN_OR_RETURN(const store::StoredGame stored, store_->Load(StoreIdOf(digits)));
  ASSIGN_OR_RETURN(
      storage::ChallengeRecord record,
      RecordFrom<storage::ChallengeRecord>(StoreIdOf(digits), stored.record, "challenge"));
  return Challenge{.digits = digits, .revision = stored.revision, .record = std::move(record)};
}

absl::StatusOr<Challenges::Challenge> Challenges::Open(const std::string& digits,
                                                       const std::optional<std::string>& secret,
                                                       const std::string& peer) {
  RETURN_IF_ERROR(limiter_.Admit(peer, absl::Now()));
  absl::StatusOr<Challenge> challenge = Load(digits);
  const bool wrong = challenge.ok()
                         ? challenge->record.ends_at() <= absl::ToUnixSeconds(absl::Now()) ||
                               (secret && system::Sha256(*secret) != challenge->record.key_digest())
                         : absl::IsNotFound(challenge.status());
  if (wrong) {
    return absl::NotFoundError(
        absl::StrCat("no challenge has that ", secret ? "key" : "code",
                     ": it is mistyped, has ended, or was set on another service"));
  }
  limiter_.Forgive(peer);
  return challenge;
}

absl::StatusOr<int> Challenges::Join(Challenge& challenge, const std::string& name) {
  // Losing the race to write means that another player joined, which happens only so often.
  while (true) {
    const auto& players = challenge.record.players();
    const auto known = std::ranges::find(players, base::Fold(name), base::Fold);
    if (known != players.end()) return static_cast<int>(known - players.begin());
    if (players.size() >= rpc::kMostChallengePlayers) {
      return absl::ResourceExhaustedError(
          absl::StrCat("this challenge has its limit of ", rpc::kMostChallengePlayers, " players"));
    }
    challenge.record.add_players(name);
    const absl::Status written =
        store_->Replace(StoreIdOf(challenge.digits), challenge.revision,
                        BytesOf(StoreIdOf(challenge.digits), challenge.record),
                        /*open=*/true, challenge.record.ends_at());
    if (absl::IsAborted(written)) {
      ASSIGN_OR_RETURN(challenge, Load(challenge.digits));
    } else {
      RETURN_IF_ERROR(written);
    }
  }
}

}  // namespace hangman::chooser_service
