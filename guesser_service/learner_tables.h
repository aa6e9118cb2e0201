#pragma once

#include <grpcpp/channel.h>

#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"
#include "engine/base/mutex.h"
#include "hangman/v1/learner.pb.h"
#include "runtime/store/learnt_table.h"
#include "runtime/word_files/catalog.h"

namespace hangman::guesser_service {

struct LearnerOptions {
  // Called when a table is first needed, and until it succeeds. By default they are in memory.
  std::function<absl::StatusOr<std::shared_ptr<store::LearnerStore>>()> open_store;
  // To train hangman against. It may be null.
  std::shared_ptr<grpc::Channel> chooser;
  bool read_only = false;
  int max_positions = learning::kDefaultMaxPositions;
};

// The learner's tables, and the requests about them other than training.
class LearnerTables {
 public:
  // `catalog` must outlive this.
  LearnerTables(const word_files::Catalog& catalog, LearnerOptions options)
      : catalog_(catalog), options_(std::move(options)) {}

  const LearnerOptions& options() const { return options_; }

  absl::StatusOr<std::shared_ptr<const store::LearntTable::Contents>> Read(v1::LearntGame game);

  // PERMISSION_DENIED if the learner is read-only.
  absl::StatusOr<store::LearntTable*> TableToChange(v1::LearntGame game);

  absl::StatusOr<v1::TeachLearnerResponse> Teach(const v1::TeachLearnerRequest& request);
  absl::StatusOr<v1::DescribeLearnerResponse> Describe(v1::LearntGame game);
  absl::StatusOr<v1::GetTicTacToeMoveResponse> Move(const v1::GetTicTacToeMoveRequest& request);

  // `send` returns false once the caller has gone.
  absl::Status Export(v1::LearntGame game,
                      const std::function<bool(const v1::ExportLearnerResponse&)>& send);

 private:
  absl::StatusOr<store::LearntTable*> TableOf(v1::LearntGame game);

  const word_files::Catalog& catalog_;
  const LearnerOptions options_;
  base::Mutex mutex_;
  std::map<v1::LearntGame, store::LearntTable> tables_ ABSL_GUARDED_BY(mutex_);  // Filled once.
};

}  // namespace hangman::guesser_service
