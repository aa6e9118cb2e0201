#include "runtime/rpc/chooser_calls.h"

#include "engine/base/status_macros.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/positions.h"
#include "runtime/system/entropy.h"

namespace hangman::rpc {

absl::Status ChooserCalls::AskInBatch(std::span<const Question> questions, Invoke invoke,
                                      TakeAnswer take) const {
  BatchArena arena;
  auto& request = arena.New<v1::AnswerBatchRequest>();
  request.set_strategy(strategy_);
  *request.mutable_dictionary() = dictionary_;
  for (const Question& question : questions) {
    v1::AnswerBatchRequest::Question& message = *request.add_questions();
    WritePosition(question.position, message.mutable_position());
    message.set_letter(question.position.alphabet().Spell(question.letter));
    message.set_seed(question.seed);
    message.set_word(std::string(question.word));
  }
  auto& response = arena.New<v1::AnswerBatchResponse>();
  RETURN_IF_ERROR(
      invoke([&](auto* context) { return stub_->AnswerBatch(context, request, &response); }));
  RETURN_IF_ERROR(CheckBatchSize(response.answers_size(), request.questions_size()));
  for (size_t i = 0; const auto& answer : response.answers()) take(i++, answer);
  return absl::OkStatus();
}

absl::Status ChooserCalls::AskSingly(const Question& question, Invoke invoke,
                                     TakeAnswer take) const {
  const rules::Position& position = question.position;
  if (question.game_id.empty()) {
    v1::StartGameRequest start;
    start.set_strategy(strategy_);
    *start.mutable_dictionary() = dictionary_;
    start.set_length(position.length());
    start.set_misses(position.misses_left());
    start.set_seed(question.seed);
    start.set_word(std::string(question.word));
    start.set_request_id(system::SecretId());
    v1::StartGameResponse started;
    RETURN_IF_ERROR(
        invoke([&](auto* context) { return stub_->StartGame(context, start, &started); }));
    if (started.game().id().empty()) return absl::InternalError("it gave the new game no id");
    question.game_id = started.game().id();
  }
  v1::GuessRequest request;
  request.set_game_id(question.game_id);
  request.set_turn(position.guessed().size() + 1);
  request.set_letter(position.alphabet().Spell(question.letter));
  v1::GuessResponse response;
  RETURN_IF_ERROR(invoke([&](auto* context) { return stub_->Guess(context, request, &response); }));
  const v1::Game& game = response.game();
  v1::AnswerBatchResponse::Answer answer;
  answer.set_pattern(game.position().pattern());
  answer.set_word(game.word());
  answer.set_limit_reached(!game.moves().empty() && game.moves().rbegin()->limit_reached());
  take(0, answer);
  return absl::OkStatus();
}

}  // namespace hangman::rpc
