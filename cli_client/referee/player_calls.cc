#include "cli_client/referee/player_calls.h"

#include <google/protobuf/arena.h>

#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "runtime/rpc/positions.h"
#include "runtime/system/digest.h"

namespace hangman {
namespace {

absl::Status CheckCount(int replies, int asked) {
  if (replies == asked) return absl::OkStatus();
  return absl::InternalError(absl::StrCat("it sent ", replies, " moves when asked for ", asked));
}

// A digest of the chooser's seed, from which the guesser cannot work back to the word.
uint64_t GuessersSeed(const RefereedGame& game) {
  return std::stoull(Sha256(absl::StrCat("guesser ", game.scheduled().seed)).substr(0, 16), nullptr,
                     16);
}

// A position as a key, by its value.
struct SeenPosition {
  bool operator==(const SeenPosition& other) const { return *position == *other.position; }
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const SeenPosition& seen) {
    return Hash::combine(std::move(hash), *seen.position);
  }

  const Position* position;
};

template <typename ServiceClient, Side Role>
class ServiceCalls : public PlayerCalls {
 public:
  ServiceCalls(ServiceClient client, std::string strategy, v1::DictionaryRef dictionary)
      : client_(std::move(client)),
        strategy_(std::move(strategy)),
        dictionary_(std::move(dictionary)) {}

  Side side() const override { return Role; }
  const Connection& connection() const override { return client_; }

 protected:
  const ServiceClient& client() const { return client_; }

  // A batch is thousands of small messages, which an arena makes and frees at next to no cost.
  template <typename Request>
  Request& NewRequest(google::protobuf::Arena& arena) const {
    Request& request = *google::protobuf::Arena::CreateMessage<Request>(&arena);
    request.set_strategy(strategy_);
    *request.mutable_dictionary() = dictionary_;
    return request;
  }

 private:
  ServiceClient client_;
  std::string strategy_;
  v1::DictionaryRef dictionary_;
};

class ChooserCalls final : public ServiceCalls<ChooserClient, Side::kChooser> {
 public:
  using ServiceCalls::ServiceCalls;

  absl::Status MoveInBatch(std::span<RefereedGame* const> games,
                           absl::Duration limit) const override {
    google::protobuf::Arena arena;
    auto& request = NewRequest<v1::AnswerBatchRequest>(arena);
    for (const RefereedGame* game : games) {
      v1::AnswerBatchRequest::Question* question = request.add_questions();
      WritePosition(game->position(), question->mutable_position());
      question->set_letter(game->guess());
      question->set_seed(game->scheduled().seed);
      question->set_word(game->scheduled().word);
    }
    auto& response = *google::protobuf::Arena::CreateMessage<v1::AnswerBatchResponse>(&arena);
    RETURN_IF_ERROR(client().Call(&ChooserStub::AnswerBatch, request, limit, response));
    RETURN_IF_ERROR(CheckCount(response.answers_size(), request.questions_size()));
    for (size_t i = 0; const auto& answer : response.answers()) {
      if (answer.limit_reached()) games[i]->NoteLimitedMove();
      games[i++]->TakeAnswer(answer.pattern(), answer.word());
    }
    return absl::OkStatus();
  }

  absl::Status MoveSingly(RefereedGame& game, absl::Duration limit) const override {
    if (game.remote_id().empty()) RETURN_IF_ERROR(Start(game, limit));
    v1::GuessRequest request;
    request.set_game_id(game.remote_id());
    request.set_turn(game.position().guessed().size() + 1);
    request.set_letter(game.guess());
    ASSIGN_OR_RETURN(const auto response, client().Call(&ChooserStub::Guess, request, limit));
    const v1::Game& state = response.game();
    if (!state.moves().empty() && state.moves().rbegin()->limit_reached()) game.NoteLimitedMove();
    game.TakeAnswer(state.position().pattern(), state.word());
    return absl::OkStatus();
  }

 private:
  absl::Status Start(RefereedGame& game, absl::Duration limit) const {
    google::protobuf::Arena arena;
    auto& request = NewRequest<v1::StartGameRequest>(arena);
    request.set_length(game.scheduled().length);
    request.set_misses(game.position().misses_left());
    request.set_seed(game.scheduled().seed);
    request.set_word(game.scheduled().word);
    ASSIGN_OR_RETURN(const auto response, client().Call(&ChooserStub::StartGame, request, limit));
    if (response.game().id().empty()) return absl::InternalError("it gave the new game no id");
    game.set_remote_id(response.game().id());
    return absl::OkStatus();
  }
};

class GuesserCalls final : public ServiceCalls<GuesserClient, Side::kGuesser> {
 public:
  GuesserCalls(GuesserClient client, std::string strategy, v1::DictionaryRef dictionary,
               bool deterministic)
      : ServiceCalls(std::move(client), std::move(strategy), std::move(dictionary)),
        deterministic_(deterministic) {}

  absl::Status MoveInBatch(std::span<RefereedGame* const> games,
                           absl::Duration limit) const override {
    google::protobuf::Arena arena;
    auto& request = NewRequest<v1::GuessBatchRequest>(arena);
    std::vector<int> asked_as(games.size());
    absl::flat_hash_map<SeenPosition, int> seen(games.size());
    for (size_t i = 0; i < games.size(); ++i) {
      const int next = request.positions_size();
      asked_as[i] =
          deterministic_ ? seen.try_emplace({&games[i]->position()}, next).first->second : next;
      if (asked_as[i] == next) WritePosition(games[i]->position(), request.add_positions());
      if (!deterministic_) request.add_seeds(GuessersSeed(*games[i]));
    }
    auto& response = *google::protobuf::Arena::CreateMessage<v1::GuessBatchResponse>(&arena);
    RETURN_IF_ERROR(client().Call(&GuesserStub::GuessBatch, request, limit, response));
    RETURN_IF_ERROR(CheckCount(response.guesses_size(), request.positions_size()));
    for (size_t i = 0; i < games.size(); ++i) {
      const auto& guess = response.guesses(asked_as[i]);
      if (guess.limit_reached()) games[i]->NoteLimitedMove();
      games[i]->TakeGuess(guess.letter());
    }
    return absl::OkStatus();
  }

  absl::Status MoveSingly(RefereedGame& game, absl::Duration limit) const override {
    google::protobuf::Arena arena;
    auto& request = NewRequest<v1::GetGuessRequest>(arena);
    WritePosition(game.position(), request.mutable_position());
    if (!deterministic_) request.set_seed(GuessersSeed(game));
    ASSIGN_OR_RETURN(const auto response, client().Call(&GuesserStub::GetGuess, request, limit));
    if (response.limit_reached()) game.NoteLimitedMove();
    game.TakeGuess(response.letter());
    return absl::OkStatus();
  }

 private:
  bool deterministic_;
};

}  // namespace

std::unique_ptr<PlayerCalls> CallsTo(ChooserClient client, std::string strategy,
                                     v1::DictionaryRef dictionary) {
  return std::make_unique<ChooserCalls>(std::move(client), std::move(strategy),
                                        std::move(dictionary));
}

std::unique_ptr<PlayerCalls> CallsTo(GuesserClient client, std::string strategy,
                                     v1::DictionaryRef dictionary, bool deterministic) {
  return std::make_unique<GuesserCalls>(std::move(client), std::move(strategy),
                                        std::move(dictionary), deterministic);
}

}  // namespace hangman
