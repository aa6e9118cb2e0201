#pragma once

#include <grpcpp/server_context.h>

#include <memory>
#include <string>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "engine/learning/outcome_table.h"
#include "engine/words/lengths.h"
#include "hangman/v1/learner.pb.h"
#include "runtime/rpc/chooser_calls.h"
#include "runtime/word_files/catalog.h"

namespace hangman::guesser_service {

// Plays training games of hangman against a chooser service. The learner is shown nothing but the
// patterns that come back. Against a chooser that picks by chance it learns by replaying its moves,
// and against any other from each game's outcome.
class HangmanTrainer {
 public:
  // `catalog` and `call` must outlive it. The chooser's calls are cancelled along with `call`.
  static absl::StatusOr<HangmanTrainer> Prepare(const v1::TrainRequest& request,
                                                const word_files::Catalog& catalog,
                                                const std::shared_ptr<grpc::Channel>& chooser,
                                                const grpc::ServerContext& call);

  // Plays one round of at most `most` games, numbered from `first`.
  absl::StatusOr<std::vector<learning::GameCredits>> Play(const learning::OutcomeTable& outcomes,
                                                          learning::Exploration how, uint64_t seed,
                                                          int first, int most);

  bool replays() const { return replays_; }
  const word_files::NamedDictionary& list() const { return *list_; }
  const words::Lengths& lengths() const { return lengths_; }
  int misses() const { return misses_; }

 private:
  struct TrainingGame;

  HangmanTrainer(const word_files::NamedDictionary& list, words::Lengths lengths, int misses,
                 rpc::ChooserCalls chooser, const grpc::ServerContext& call)
      : list_(&list),
        lengths_(std::move(lengths)),
        misses_(misses),
        chooser_(std::move(chooser)),
        call_(&call) {}

  void Guess(const learning::OutcomeTable& outcomes, learning::Exploration how, TrainingGame& game);
  absl::Status AskChooser(std::span<TrainingGame* const> games) const;

  const word_files::NamedDictionary* list_;
  words::Lengths lengths_;
  int misses_;
  rpc::ChooserCalls chooser_;
  const grpc::ServerContext* call_;
  bool batches_ = false;
  bool replays_ = false;
  absl::flat_hash_set<std::string>
      replayed_;  // The positions, each by the name of its first option.
};

}  // namespace hangman::guesser_service
