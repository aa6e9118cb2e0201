#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/server_context.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/learning/outcome_table.h"
#include "hangman/v1/chooser.grpc.pb.h"
#include "hangman/v1/learner.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

// Training games of hangman against a chooser service. The learner is shown nothing but the
// patterns that come back.
class HangmanTrainer {
 public:
  // `catalog` and `call` must outlive it. The chooser's calls are cancelled along with `call`.
  static absl::StatusOr<HangmanTrainer> Prepare(const v1::TrainRequest& request,
                                                const Catalog& catalog,
                                                const std::shared_ptr<grpc::Channel>& chooser,
                                                const grpc::ServerContext& call);

  // Plays one round of at most `most` games, numbered from `first`.
  absl::StatusOr<std::vector<GameCredits>> Play(const OutcomeTable& outcomes, Exploration how,
                                                uint64_t seed, int first, int most);

 private:
  struct TrainingGame;
  using Stub = v1::ChooserService::Stub;

  HangmanTrainer() = default;

  int DrawLength(Random& random) const;
  absl::Status PlayInStep(std::span<TrainingGame> games, const OutcomeTable& outcomes,
                          Exploration how) const;
  absl::Status AnswerInBatch(std::span<TrainingGame* const> games) const;
  absl::Status AnswerSingly(TrainingGame& game) const;

  template <typename Request, typename Response>
  absl::StatusOr<Response> Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&,
                                                             Response*),
                                const Request& request) const;

  const NamedDictionary* list_ = nullptr;
  const grpc::ServerContext* call_ = nullptr;
  std::shared_ptr<Stub> chooser_;
  v1::AnswerBatchRequest empty_batch_;  // Has the strategy and the list.
  bool batches_ = true;
  std::vector<int> lengths_;
  int words_ = 0;  // Of those lengths.
  int misses_ = 0;
};

}  // namespace hangman
