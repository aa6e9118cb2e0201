#include "chooser_service/batch.h"

#include <utility>

#include "chooser_service/setup.h"
#include "engine/status_macros.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

absl::Status AnswerQuestion(const Setup& setup, const v1::AnswerBatchRequest::Question& question,
                            v1::AnswerBatchResponse::Answer& answer) {
  ASSIGN_OR_RETURN(Position position, ReadPosition(setup.alphabet(), question.position()));
  ASSIGN_OR_RETURN(const Letter letter, setup.alphabet().ReadLetter(question.letter()));
  ASSIGN_OR_RETURN(Game game, setup.Deal(std::move(position), question.word(), question.seed()));
  RETURN_IF_ERROR(game.GuessLetter(letter).status());
  answer.set_pattern(game.position().pattern());
  if (game.position().outcome() != Outcome::kPlaying) {
    answer.set_word(setup.alphabet().Spell(game.FinalWord()));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::AnswerBatchResponse> AnswerQuestions(const Catalog& catalog,
                                                        const v1::AnswerBatchRequest& request) {
  RETURN_IF_ERROR(CheckBatchSize(request.questions_size()));
  ASSIGN_OR_RETURN(const Setup setup,
                   Setup::Find(catalog, request.strategy(), request.dictionary()));
  v1::AnswerBatchResponse response;
  for (int i = 0; i < request.questions_size(); ++i) {
    const absl::Status status =
        AnswerQuestion(setup, request.questions(i), *response.add_answers());
    if (!status.ok()) return InBatchItem(i, status);
  }
  return response;
}

}  // namespace hangman
