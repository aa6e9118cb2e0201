#include "chooser_service/batch.h"

#include <utility>

#include "chooser_service/setup.h"
#include "engine/status_macros.h"
#include "runtime/batch.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

absl::Status AnswerQuestion(const Setup& setup, const v1::AnswerBatchRequest::Question& question,
                            v1::AnswerBatchResponse::Answer& answer, Effort& effort) {
  ASSIGN_OR_RETURN(Position position, ReadPosition(setup.alphabet(), question.position()));
  ASSIGN_OR_RETURN(const Letter letter, setup.alphabet().ReadLetter(question.letter()));
  ASSIGN_OR_RETURN(Game game,
                   setup.Deal(std::move(position), question.word(), question.seed(), effort));
  ASSIGN_OR_RETURN(const Kept kept, game.GuessLetter(letter, effort));
  answer.set_limit_reached(kept.limit_reached);
  answer.set_pattern(game.position().pattern());
  if (game.position().outcome() != Outcome::kPlaying) {
    answer.set_word(setup.alphabet().Spell(game.FinalWord()));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::AnswerBatchResponse> AnswerQuestions(const Catalog& catalog,
                                                        const v1::AnswerBatchRequest& request,
                                                        Effort& effort) {
  ASSIGN_OR_RETURN(const Setup setup,
                   Setup::Find(catalog, request.strategy(), request.dictionary()));
  v1::AnswerBatchResponse response;
  RETURN_IF_ERROR(ReplyToBatch(
      request.questions(), *response.mutable_answers(),
      [&](const v1::AnswerBatchRequest::Question& question) -> std::string {
        if (setup.chooser.deal != nullptr || !question.word().empty()) return "";
        return absl::StrCat(question.letter().size(), ":", question.letter(),
                            question.position().SerializeAsString());
      },
      [&](const auto& question, auto& answer) {
        return AnswerQuestion(setup, question, answer, effort);
      }));
  return response;
}

}  // namespace hangman
