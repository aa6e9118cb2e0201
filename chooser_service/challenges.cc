#include "chooser_service/challenges.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "chooser_service/challenge_results.h"
#include "chooser_service/challenge_words.h"
#include "chooser_service/record_bytes.h"
#include "chooser_service/request_id.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/challenges.h"
#include "runtime/rpc/player_name.h"
#include "runtime/system/digest.h"
#include "runtime/system/entropy.h"

namespace hangman::chooser_service {
namespace {

constexpr int kCodeDigits = 9;
constexpr uint64_t kCodes = 1'000'000'000;
constexpr size_t kLongestTyped = 512;  // Of a key, or of a name to look for.
constexpr size_t kLongestSecret = 256;

std::string IdOf(absl::string_view digits) { return absl::StrCat(store::kChallengePrefix, digits); }

std::string WithoutGaps(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '-'; });
  return text;
}

absl::Status UnknownChallenge(absl::string_view way_in) {
  return base::Error(base::Reason::kUnknownChallenge,
                     absl::StrCat("no challenge has that ", way_in,
                                  ": it is mistyped, has ended, or was set on another service"));
}

bool Admits(const Challenge& challenge, const Challenge::Player& player,
            const std::string& secret) {
  return player.secret_digest().empty() || player.secret_digest() == challenge.DigestOf(secret);
}

absl::Status UnknownPlayer(const std::string& name) {
  return base::Error(base::Reason::kUnknownPlayer, "no player has the name " + base::Quote(name),
                     {{"name", name}});
}

absl::Status CheckStillPlays(const absl::StatusOr<Challenge>& now,
                             const Challenge::Player& player) {
  RETURN_IF_ERROR(now.status());
  if (now->record.closed()) return ChallengeClosed();
  const bool listed =
      std::ranges::count(now->record.roster(), player.number(), &Challenge::Player::number) > 0;
  return listed ? absl::OkStatus() : UnknownPlayer(player.name());
}

absl::StatusOr<Commit> Join(Challenge& challenge, const std::string& name,
                            const v1::NextChallengeGameRequest& request) {
  const std::string& secret = request.player_secret();
  storage::ChallengeRecord& record = challenge.record;
  if (record.closed()) return ChallengeClosed();
  Challenge::Player* player = challenge.FindPlayer(name);
  if (player != nullptr && !Admits(challenge, *player, secret)) {
    return base::Error(
        base::Reason::kNameClaimed,
        absl::StrCat("the name ", base::Quote(player->name()),
                     secret.empty() ? " is taken, and needs its secret" : " has another secret"),
        {{"name", player->name()}});
  }
  if (player != nullptr && !player->released()) return Commit::kNo;
  if (request.returning()) return UnknownPlayer(name);
  if (player == nullptr) {
    if (record.roster_size() >= rpc::kMostChallengePlayers) {
      return base::Error(
          base::Reason::kChallengeFull,
          absl::StrCat("this challenge has its limit of ", rpc::kMostChallengePlayers, " players"),
          {{"most", rpc::kMostChallengePlayers}});
    }
    player = record.add_roster();
    player->set_name(name);
    player->set_number(record.numbers_given());
    record.set_numbers_given(player->number() + 1);
  }
  player->set_secret_digest(challenge.DigestOf(secret));
  player->clear_released();
  return Commit::kYes;
}

}  // namespace

absl::StatusOr<v1::CreateChallengeResponse> Challenges::Create(
    const v1::CreateChallengeRequest& request) {
  const int days = request.has_days() ? request.days() : rpc::kUsualChallengeDays;
  if (days < 1 || days > rpc::kMostChallengeDays) {
    return base::Error(
        base::Reason::kValueOutOfRange,
        absl::StrCat("a challenge lasts from 1 to ", rpc::kMostChallengeDays, " days"),
        {{"field", "days"}, {"least", 1}, {"most", rpc::kMostChallengeDays}});
  }
  ASSIGN_OR_RETURN(storage::ChallengeRecord record, ReadChallengeWords(catalog_, request));
  ASSIGN_OR_RETURN(const std::string secret, SecretFor(request));
  record.set_key_digest(system::Sha256(secret));
  record.set_salt(system::SecretId());
  record.set_ends_at(absl::ToUnixSeconds(store_.clock() + (days * absl::Hours(24))));

  for (int attempt = 0;; ++attempt) {
    // A retry tries the same codes, and so finds the challenge that it made.
    const uint64_t number =
        std::stoull(system::Sha256(absl::StrCat(secret, attempt)).substr(0, 16), nullptr, 16);
    const std::string digits = absl::StrFormat("%0*d", kCodeDigits, number % kCodes);
    const std::string id = IdOf(digits);
    const absl::Status created =
        store_.challenges->Create({id, BytesOf(id, record), record.ends_at()});
    if (!absl::IsAlreadyExists(created)) RETURN_IF_ERROR(created);
    const absl::StatusOr<Challenge> made =
        created.ok() ? Challenge{.id = id, .record = record} : Load(id);
    if (absl::IsUnavailable(made.status())) return made.status();
    if (!made.ok() || made->record.key_digest() != record.key_digest()) continue;
    v1::CreateChallengeResponse response;
    response.set_challenge(made->Code());
    response.set_key(absl::StrCat(digits, "-", secret));
    response.set_ends_at(made->record.ends_at());
    response.set_alphabet(made->record.alphabet().letters());
    response.set_dictionary(made->record.dictionary_name());
    return response;
  }
}

absl::StatusOr<v1::NextChallengeGameResponse> Challenges::NextGame(
    const v1::NextChallengeGameRequest& request, const std::string& caller) {
  const std::string& secret = request.player_secret();
  RETURN_IF_ERROR(base::CheckTextSize(secret, kLongestSecret, "player_secret", "a secret"));
  ASSIGN_OR_RETURN(const std::string name, rpc::ReadPlayerName(request.name()));
  ASSIGN_OR_RETURN(Challenge challenge, OpenByCode(request.challenge(), name, secret, caller));
  RETURN_IF_ERROR(Change(challenge, [&] { return Join(challenge, name, request); }));

  const Challenge::Player& player = *challenge.FindPlayer(name);
  const std::vector<std::string> ids = challenge.GameIds(player);
  ASSIGN_OR_RETURN(const std::vector<std::optional<Played>> played, ReadPlayed(*store_.games, ids));
  // Each player has an order of their own, so that a neighbour's screen is no help.
  std::vector<int> order(ids.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int word) { return absl::string_view(ids[word]); });

  v1::NextChallengeGameResponse response;
  response.set_words(challenge.record.words_size());
  response.set_claimed(!player.secret_digest().empty());
  response.set_theme(challenge.record.theme());
  for (const int word : order) {
    const std::optional<Played>& game = played[word];
    if (game && (game->finished() || game->damaged())) {
      response.set_finished(response.finished() + 1);
      if (game->won()) response.set_found(response.found() + 1);
      if (game->finished() && !game->won())
        response.add_missed(challenge.record.words(word).written());
      continue;
    }
    if (!game) RETURN_IF_ERROR(BeginGame(challenge, player, word));
    ASSIGN_OR_RETURN(*response.mutable_game(), games_.Get(ids[word]));
    break;
  }
  return response;
}

// The setter writes the challenge and then visits its games, while this writes a game and then
// reads the challenge. So if the two calls overlap, at least one sees the other's work.
absl::Status Challenges::BeginGame(const Challenge& challenge, const Challenge::Player& player,
                                   int word) {
  const std::string id = challenge.GameIds(player)[word];
  ASSIGN_OR_RETURN(storage::GameRecord record, NewChallengeGame(catalog_, challenge.record, word));
  absl::Status created = store_.games->Create(id, BytesOf(id, record), record.keep_until());
  if (!created.ok()) return absl::IsAlreadyExists(created) ? absl::OkStatus() : created;

  absl::Status refusal = CheckStillPlays(Load(challenge.id), player);
  if (!refusal.ok() && !absl::IsUnavailable(refusal))
    RETURN_IF_ERROR(store_.games->Remove({&id, 1}));
  return refusal;
}

absl::StatusOr<v1::GetChallengeResultsResponse> Challenges::Results(const std::string& key) {
  ASSIGN_OR_RETURN(const Challenge challenge, OpenByKey(key));
  return ResultsOf(*store_.games, challenge);
}

absl::Status Challenges::Update(const v1::UpdateChallengeRequest& request) {
  if (request.change_case() == v1::UpdateChallengeRequest::CHANGE_NOT_SET)
    return absl::InvalidArgumentError("the request names no change");
  const std::string& name =
      request.has_remove_player() ? request.remove_player() : request.release_player();
  RETURN_IF_ERROR(base::CheckTextSize(name, kLongestTyped, "name", "a name"));
  ASSIGN_OR_RETURN(Challenge challenge, OpenByKey(request.key()));
  if (request.has_closed()) return SetClosed(challenge, request.closed());

  std::vector<std::string> removed;
  RETURN_IF_ERROR(Change(challenge, [&]() -> absl::StatusOr<Commit> {
    Challenge::Player* const player = challenge.FindPlayer(name);
    if (player == nullptr) return UnknownPlayer(name);
    if (request.has_release_player()) {
      player->clear_secret_digest();
      player->set_released(true);
      return Commit::kYes;
    }
    // The games go first, so that a call that is cut off can be repeated.
    removed = challenge.GameIds(*player);
    RETURN_IF_ERROR(store_.games->Remove(removed));
    auto& roster = *challenge.record.mutable_roster();
    roster.erase(std::ranges::find(roster, player->number(), &Challenge::Player::number));
    return Commit::kYes;
  }));
  return store_.games->Remove(removed);  // The player may have begun one meanwhile.
}

absl::Status Challenges::Delete(const std::string& key) {
  ASSIGN_OR_RETURN(Challenge challenge, OpenByKey(key));
  RETURN_IF_ERROR(WriteClosed(challenge, true));  // No game can begin after this.
  RETURN_IF_ERROR(store_.games->Remove(challenge.AllGameIds()));
  return store_.challenges->Remove(challenge.id);
}

absl::Status Challenges::WriteClosed(Challenge& challenge, bool closed) {
  return Change(challenge, [&] {
    challenge.record.set_closed(closed);
    return Commit::kYes;
  });
}

// A move reads only its own game, so each open game is marked too.
absl::Status Challenges::SetClosed(Challenge& challenge, bool closed) {
  RETURN_IF_ERROR(WriteClosed(challenge, closed));
  const std::vector<std::string> ids = challenge.AllGameIds();
  ASSIGN_OR_RETURN(const std::vector<std::optional<Played>> played, ReadPlayed(*store_.games, ids));
  for (size_t i = 0; i < ids.size(); ++i) {
    const std::optional<Played>& game = played[i];
    if (game && !game->finished() && !game->damaged()) {
      // BeginGame may have taken the game back.
      const absl::Status marked = games_.SetClosed(ids[i], closed);
      if (!absl::IsNotFound(marked)) RETURN_IF_ERROR(marked);
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<Challenge> Challenges::Load(const std::string& id, absl::string_view way_in) {
  const absl::StatusOr<store::StoredChallenge> stored = store_.challenges->Load(id);
  if (!stored.ok())
    return absl::IsNotFound(stored.status()) ? UnknownChallenge(way_in) : stored.status();
  ASSIGN_OR_RETURN(Challenge challenge, Challenge::Read(*stored));
  // The store may keep one from an earlier release for longer.
  if (challenge.record.ends_at() <= absl::ToUnixSeconds(store_.clock()))
    return UnknownChallenge(way_in);
  return challenge;
}

absl::StatusOr<Challenge> Challenges::OpenByKey(const std::string& key) {
  RETURN_IF_ERROR(base::CheckTextSize(key, kLongestTyped, "key", "a key"));
  const std::string plain = absl::AsciiStrToLower(WithoutGaps(key));
  if (plain.size() <= kCodeDigits) {
    return base::Error(base::Reason::kBadKey,
                       "the results open only with the long key that the setter got, and not with "
                       "the players' code");
  }
  ASSIGN_OR_RETURN(Challenge challenge, Load(IdOf(plain.substr(0, kCodeDigits)), "key"));
  if (system::Sha256(plain.substr(kCodeDigits)) != challenge.record.key_digest())
    return UnknownChallenge("key");
  return challenge;
}

absl::StatusOr<Challenge> Challenges::OpenByCode(const std::string& code, const std::string& name,
                                                 const std::string& secret,
                                                 const std::string& caller) {
  const std::string digits = WithoutGaps(code);
  if (digits.size() != kCodeDigits || !std::ranges::all_of(digits, absl::ascii_isdigit)) {
    return base::Error(base::Reason::kBadCode,
                       "a challenge's code has nine digits, such as 482-109-375");
  }
  absl::StatusOr<Challenge> challenge = Load(IdOf(digits));
  const bool wrong = absl::IsNotFound(challenge.status());
  if (!challenge.ok() && !wrong) return challenge;
  const Challenge::Player* const player = wrong ? nullptr : challenge->FindPlayer(name);
  if (player == nullptr || !Admits(*challenge, *player, secret))
    RETURN_IF_ERROR(wrong_codes_.Admit(caller, wrong, store_.clock()));
  return challenge;
}

absl::Status Challenges::Change(Challenge& challenge,
                                absl::FunctionRef<absl::StatusOr<Commit>()> change) {
  // Each lost race is another call's change, so this does not loop for long.
  while (true) {
    ASSIGN_OR_RETURN(const Commit commit, change());
    if (commit == Commit::kNo) return absl::OkStatus();
    absl::Status written = store_.challenges->Replace(challenge.id, challenge.revision,
                                                      BytesOf(challenge.id, challenge.record));
    if (!absl::IsAborted(written)) return written;
    ASSIGN_OR_RETURN(challenge, Load(challenge.id));
  }
}

}  // namespace hangman::chooser_service
