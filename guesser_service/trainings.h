#pragma once

#include <grpcpp/server_context.h>

#include <atomic>
#include <functional>

#include "absl/status/status.h"
#include "guesser_service/learner_tables.h"
#include "runtime/solution_files/solution_catalog.h"

namespace hangman::guesser_service {

// Runs the learner's training calls.
class Trainings {
 public:
  using Report = std::function<void(const v1::TrainResponse&)>;

  // All must outlive this.
  Trainings(const word_files::Catalog& catalog, solution_files::SolutionCatalog& solutions,
            search::SearchPool& pool, LearnerTables& tables)
      : catalog_(catalog), solutions_(solutions), pool_(pool), tables_(tables) {}

  // However it ends, the games that it finished are stored.
  absl::Status Run(const v1::TrainRequest& request, const grpc::ServerContext& call,
                   const std::function<void()>& admitted, const Report& report);

 private:
  const word_files::Catalog& catalog_;
  solution_files::SolutionCatalog& solutions_;
  search::SearchPool& pool_;
  LearnerTables& tables_;
  std::atomic<int> running_ = 0;
};

}  // namespace hangman::guesser_service
