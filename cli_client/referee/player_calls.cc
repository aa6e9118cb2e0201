#include "cli_client/referee/player_calls.h"

#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/bots/line_bot.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/chooser_calls.h"
#include "runtime/rpc/positions.h"
#include "runtime/system/digest.h"

namespace hangman::referee {
namespace {

// A digest of the chooser's seed, from which the guesser cannot work back to the word.
uint64_t GuessersSeed(const RefereedGame& game) {
  return std::stoull(system::Sha256(absl::StrCat("guesser ", game.scheduled().seed)).substr(0, 16),
                     nullptr, 16);
}

// A game as a key, by what its guesser sees.
struct SeenPosition {
  bool operator==(const SeenPosition& other) const {
    return game->position() == other.game->position() &&
           game->misses_left() == other.game->misses_left();
  }
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const SeenPosition& seen) {
    return Hash::combine(std::move(hash), seen.game->position());
  }

  const RefereedGame* game;
};

void WriteGuessersPosition(const RefereedGame& game, v1::Position* message) {
  rpc::WritePosition(game.position(), message);
  message->set_misses_left(game.misses_left());
}

class CallsToChooser final : public PlayerCalls {
 public:
  CallsToChooser(const api::ChooserClient& client, std::string strategy,
                 v1::DictionaryRef dictionary)
      : PlayerCalls(api::Side::kChooser, client),
        client_(client),
        dictionary_(std::move(dictionary)),
        chooser_(client.channel(), std::move(strategy), dictionary_) {}

  absl::Status Wake() const override { return api::Describe(client_, dictionary_).status(); }

  absl::Status MoveInBatch(std::span<RefereedGame* const> games,
                           absl::Duration limit) const override {
    std::vector<rpc::ChooserCalls::Question> questions;
    questions.reserve(games.size());
    for (RefereedGame* game : games) questions.push_back(QuestionIn(*game));
    return chooser_.AskInBatch(
        questions, [&](auto call) { return connection().Invoke(limit, call); },
        [&](size_t i, const auto& answer) { Take(answer, *games[i]); });
  }

  absl::Status MoveSingly(RefereedGame& game, absl::Duration limit) const override {
    return chooser_.AskSingly(
        QuestionIn(game), [&](auto call) { return connection().Invoke(limit, call); },
        [&](size_t /*index*/, const auto& answer) { Take(answer, game); });
  }

 private:
  static rpc::ChooserCalls::Question QuestionIn(RefereedGame& game) {
    return {game.position(), game.letter(), game.scheduled().seed, game.scheduled().word,
            game.remote_id()};
  }

  void Take(const v1::AnswerBatchResponse::Answer& answer, RefereedGame& game) const {
    if (answer.limit_reached()) game.NoteLimitedMove();
    game.TakeAnswer(answer.pattern(), answer.word(), advice());
  }

  api::ChooserClient client_;
  v1::DictionaryRef dictionary_;
  rpc::ChooserCalls chooser_;
};

class CallsToGuesser final : public PlayerCalls {
 public:
  CallsToGuesser(const api::GuesserClient& client, std::string strategy,
                 v1::DictionaryRef dictionary, bool deterministic)
      : PlayerCalls(api::Side::kGuesser, client),
        client_(client),
        strategy_(std::move(strategy)),
        dictionary_(std::move(dictionary)),
        deterministic_(deterministic) {}

  absl::Status Wake() const override { return api::Describe(client_, dictionary_).status(); }

  absl::Status MoveInBatch(std::span<RefereedGame* const> games,
                           absl::Duration limit) const override {
    rpc::BatchArena arena;
    auto& request = arena.New<v1::GuessBatchRequest>();
    request.set_strategy(strategy_);
    *request.mutable_dictionary() = dictionary_;
    std::vector<int> asked_as(games.size());
    absl::flat_hash_map<SeenPosition, int> seen(games.size());
    for (size_t i = 0; i < games.size(); ++i) {
      const int next = request.positions_size();
      asked_as[i] = deterministic_ ? seen.try_emplace({games[i]}, next).first->second : next;
      if (asked_as[i] == next) WriteGuessersPosition(*games[i], request.add_positions());
      if (!deterministic_) request.add_seeds(GuessersSeed(*games[i]));
    }
    auto& response = arena.New<v1::GuessBatchResponse>();
    RETURN_IF_ERROR(client_.Call(&api::GuesserStub::GuessBatch, request, limit, response));
    RETURN_IF_ERROR(rpc::CheckBatchSize(response.guesses_size(), request.positions_size()));
    for (size_t i = 0; i < games.size(); ++i) {
      const auto& guess = response.guesses(asked_as[i]);
      if (guess.limit_reached()) games[i]->NoteLimitedMove();
      games[i]->TakeGuess(guess.letter());
    }
    return absl::OkStatus();
  }

  absl::Status MoveSingly(RefereedGame& game, absl::Duration limit) const override {
    v1::GetGuessRequest request;
    request.set_strategy(strategy_);
    *request.mutable_dictionary() = dictionary_;
    WriteGuessersPosition(game, request.mutable_position());
    if (!deterministic_) request.set_seed(GuessersSeed(game));
    ASSIGN_OR_RETURN(const auto response,
                     client_.Call(&api::GuesserStub::GetGuess, request, limit));
    if (response.limit_reached()) game.NoteLimitedMove();
    game.TakeGuess(response.letter(), advice());
    return absl::OkStatus();
  }

 private:
  api::GuesserClient client_;
  std::string strategy_;
  v1::DictionaryRef dictionary_;
  bool deterministic_;
};

}  // namespace

absl::string_view PlayerCalls::advice() const {
  return connection_.host() == api::Host::kBot ? bots::kStrayLineAdvice : "";
}

std::unique_ptr<PlayerCalls> CallsTo(const api::ChooserClient& client, std::string strategy,
                                     v1::DictionaryRef dictionary) {
  return std::make_unique<CallsToChooser>(client, std::move(strategy), std::move(dictionary));
}

std::unique_ptr<PlayerCalls> CallsTo(const api::GuesserClient& client, std::string strategy,
                                     v1::DictionaryRef dictionary, bool deterministic) {
  return std::make_unique<CallsToGuesser>(client, std::move(strategy), std::move(dictionary),
                                          deterministic);
}

}  // namespace hangman::referee
