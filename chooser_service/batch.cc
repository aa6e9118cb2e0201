#include "chooser_service/batch.h"

#include <utility>

#include "chooser_service/game_settings.h"
#include "engine/base/status_macros.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/positions.h"

namespace hangman::chooser_service {
namespace {

absl::Status AnswerQuestion(const GameSettings& settings, search::Solutions& solutions,
                            const v1::AnswerBatchRequest::Question& question,
                            v1::AnswerBatchResponse::Answer& answer, search::SearchBudget& budget) {
  ASSIGN_OR_RETURN(rules::Position position,
                   rpc::ReadPosition(settings.alphabet(), question.position()));
  ASSIGN_OR_RETURN(const words::Letter letter, settings.alphabet().ReadLetter(question.letter()));
  ASSIGN_OR_RETURN(rules::Game game, settings.Deal(solutions, std::move(position), question.word(),
                                                   question.seed(), budget));
  ASSIGN_OR_RETURN(const strategies::Answer kept,
                   strategies::AnswerGuess(settings.chooser, game, letter, budget));
  answer.set_limit_reached(kept.limit_reached);
  answer.set_pattern(game.position().pattern());
  if (game.position().outcome() != rules::Outcome::kPlaying) {
    answer.set_word(settings.alphabet().Spell(game.FinalWord()));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::AnswerBatchResponse> AnswerQuestions(const word_files::Catalog& catalog,
                                                        solution_files::SolutionCatalog& solutions,
                                                        const v1::AnswerBatchRequest& request,
                                                        search::SearchBudget& budget) {
  ASSIGN_OR_RETURN(const GameSettings settings,
                   GameSettings::Find(catalog, request.strategy(), request.dictionary()));
  search::Solutions& solved = solutions.Of(*settings.list);
  v1::AnswerBatchResponse response;
  RETURN_IF_ERROR(rpc::ReplyToBatch(
      request.questions_size(), *response.mutable_answers(),
      [&](int i) -> std::string {
        const v1::AnswerBatchRequest::Question& question = request.questions(i);
        if (settings.chooser.uses_seed() || !question.word().empty()) return "";
        return absl::StrCat(question.letter().size(), ":", question.letter(),
                            question.position().SerializeAsString());
      },
      [&](int i, auto& answer) {
        return AnswerQuestion(settings, solved, request.questions(i), answer, budget);
      }));
  return response;
}

}  // namespace hangman::chooser_service
