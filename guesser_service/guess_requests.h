#pragma once

#include <map>
#include <memory>

#include "absl/status/statusor.h"
#include "engine/base/mutex.h"
#include "engine/strategies/registry.h"
#include "guesser_service/learner_tables.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

// Requests for guesses, put to the engine.
class GuessRequests {
 public:
  // Both must outlive this.
  GuessRequests(const Catalog& catalog, LearnerTables& tables)
      : catalog_(catalog), tables_(tables) {}

  absl::StatusOr<v1::GetGuessResponse> Once(const v1::GetGuessRequest& request,
                                            SearchBudget& budget);
  absl::StatusOr<v1::GuessBatchResponse> Many(const v1::GuessBatchRequest& request,
                                              SearchBudget& budget);

 private:
  // A strategy with all that it plays from.
  struct ReadyGuesser;

  absl::StatusOr<ReadyGuesser> Prepare(const std::string& strategy,
                                       const v1::DictionaryRef& dictionary);

  const Catalog& catalog_;
  LearnerTables& tables_;
  Mutex mutex_;
  // Nothing is ever removed, so a model may be used after the lock is released.
  std::map<const NamedDictionary*, LazyWordModel> models_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace hangman
