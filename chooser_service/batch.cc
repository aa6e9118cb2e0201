#include "chooser_service/batch.h"

#include <utility>

#include "chooser_service/game_settings.h"
#include "engine/status_macros.h"
#include "runtime/batch.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

absl::Status AnswerQuestion(const GameSettings& settings,
                            const v1::AnswerBatchRequest::Question& question,
                            v1::AnswerBatchResponse::Answer& answer, SearchBudget& budget) {
  ASSIGN_OR_RETURN(Position position, ReadPosition(settings.alphabet(), question.position()));
  ASSIGN_OR_RETURN(const Letter letter, settings.alphabet().ReadLetter(question.letter()));
  ASSIGN_OR_RETURN(Game game,
                   settings.Deal(std::move(position), question.word(), question.seed(), budget));
  ASSIGN_OR_RETURN(const Answer kept, game.GuessLetter(letter, budget));
  answer.set_limit_reached(kept.limit_reached);
  answer.set_pattern(game.position().pattern());
  if (game.position().outcome() != Outcome::kPlaying) {
    answer.set_word(settings.alphabet().Spell(game.FinalWord()));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::AnswerBatchResponse> AnswerQuestions(const Catalog& catalog,
                                                        const v1::AnswerBatchRequest& request,
                                                        SearchBudget& budget) {
  ASSIGN_OR_RETURN(const GameSettings settings,
                   GameSettings::Find(catalog, request.strategy(), request.dictionary()));
  v1::AnswerBatchResponse response;
  RETURN_IF_ERROR(ReplyToBatch(
      request.questions(), *response.mutable_answers(),
      [&](const v1::AnswerBatchRequest::Question& question) -> std::string {
        if (settings.chooser.deal != nullptr || !question.word().empty()) return "";
        return absl::StrCat(question.letter().size(), ":", question.letter(),
                            question.position().SerializeAsString());
      },
      [&](const auto& question, auto& answer) {
        return AnswerQuestion(settings, question, answer, budget);
      }));
  return response;
}

}  // namespace hangman
