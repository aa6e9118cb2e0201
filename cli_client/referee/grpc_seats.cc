#include "cli_client/referee/grpc_seats.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

absl::Status CheckCount(const Connection& player, int replies, std::span<LiveGame* const> games) {
  if (replies == std::ssize(games)) return absl::OkStatus();
  return absl::InternalError(
      absl::StrCat(player.label(), " sent ", replies, " moves for ", games.size(), " games"));
}

absl::Status MoveInBatch(const ChooserClient& client, const std::string& strategy,
                         const v1::DictionaryRef& dictionary, std::span<LiveGame* const> games) {
  v1::AnswerBatchRequest request;
  request.set_strategy(strategy);
  *request.mutable_dictionary() = dictionary;
  for (const LiveGame* game : games) {
    v1::AnswerBatchRequest::Question* question = request.add_questions();
    WritePosition(game->position(), question->mutable_position());
    question->set_letter(game->guess());
    question->set_seed(game->fixture().seed);
    question->set_word(game->fixture().word);
  }
  ASSIGN_OR_RETURN(const auto response, client.Call(&ChooserStub::AnswerBatch, request, kLongCall));
  RETURN_IF_ERROR(CheckCount(client, response.answers_size(), games));
  for (size_t i = 0; const auto& answer : response.answers()) {
    if (answer.limit_reached()) games[i]->NoteLimitedMove();
    games[i++]->TakeAnswer(answer.pattern(), answer.word());
  }
  return absl::OkStatus();
}

absl::Status MoveInBatch(const GuesserClient& client, const std::string& strategy,
                         const v1::DictionaryRef& dictionary, std::span<LiveGame* const> games) {
  v1::GuessBatchRequest request;
  request.set_strategy(strategy);
  *request.mutable_dictionary() = dictionary;
  for (const LiveGame* game : games) WritePosition(game->position(), request.add_positions());
  ASSIGN_OR_RETURN(const auto response, client.Call(&GuesserStub::GuessBatch, request, kLongCall));
  RETURN_IF_ERROR(CheckCount(client, response.guesses_size(), games));
  for (size_t i = 0; const auto& guess : response.guesses()) {
    if (guess.limit_reached()) games[i]->NoteLimitedMove();
    games[i++]->TakeGuess(guess.letter());
  }
  return absl::OkStatus();
}

template <typename ServiceClient>
class GrpcSeat final : public Seat {
 public:
  GrpcSeat(ServiceClient client, std::string strategy, v1::DictionaryRef dictionary)
      : client_(std::move(client)),
        strategy_(std::move(strategy)),
        dictionary_(std::move(dictionary)) {}

  absl::Status Move(std::span<LiveGame* const> games) override {
    return MoveInBatch(client_, strategy_, dictionary_, games);
  }

 private:
  ServiceClient client_;
  std::string strategy_;
  v1::DictionaryRef dictionary_;
};

}  // namespace

std::unique_ptr<Seat> NewSeat(ChooserClient client, std::string strategy,
                              v1::DictionaryRef dictionary) {
  return std::make_unique<GrpcSeat<ChooserClient>>(std::move(client), std::move(strategy),
                                                   std::move(dictionary));
}

std::unique_ptr<Seat> NewSeat(GuesserClient client, std::string strategy,
                              v1::DictionaryRef dictionary) {
  return std::make_unique<GrpcSeat<GuesserClient>>(std::move(client), std::move(strategy),
                                                   std::move(dictionary));
}

}  // namespace hangman
