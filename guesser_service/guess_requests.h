#pragma once

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "guesser_service/learner_tables.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/solution_files/solution_catalog.h"
#include "runtime/word_files/catalog.h"

namespace hangman::guesser_service {

// Requests for guesses, put to the engine.
class GuessRequests {
 public:
  // All must outlive this.
  GuessRequests(const word_files::Catalog& catalog, solution_files::SolutionCatalog& solutions,
                LearnerTables& tables)
      : catalog_(catalog), solutions_(solutions), tables_(tables) {}

  absl::StatusOr<v1::GetGuessResponse> GetGuess(const v1::GetGuessRequest& request,
                                                search::SearchBudget& budget);
  absl::StatusOr<v1::GuessBatchResponse> GuessBatch(const v1::GuessBatchRequest& request,
                                                    search::SearchBudget& budget);

 private:
  // A strategy with all that it plays from.
  struct ReadyGuesser;

  absl::StatusOr<ReadyGuesser> Prepare(const std::string& strategy,
                                       const v1::DictionaryRef& dictionary);

  const word_files::Catalog& catalog_;
  solution_files::SolutionCatalog& solutions_;
  LearnerTables& tables_;
};

}  // namespace hangman::guesser_service
