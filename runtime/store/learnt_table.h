#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "engine/base/mutex.h"
#include "engine/learning/outcome_table.h"
#include "runtime/store/learner_store.h"

namespace hangman::store {

// One of the learner's tables: a copy in memory that follows the store. For any number of threads.
class LearntTable {
 public:
  struct Contents {
    learning::OutcomeTable outcomes;
    int64_t games = 0;
  };

  LearntTable(std::shared_ptr<LearnerStore> store, absl::string_view name)
      : store_(std::move(store)), name_(name) {}

  // The table as the store has it now. It stays as it is for as long as it is held.
  absl::StatusOr<std::shared_ptr<const Contents>> Read();

  // A lesson without an id may be of any size, and is then written in parts.
  absl::StatusOr<bool> Learn(Lesson lesson);

  absl::Status Reset() { return store_->Reset(name_); }

 private:
  struct Copy {
    Contents contents;
    std::atomic<int> readers = 0;
  };

  void Apply(const LearntChanges& changes) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  const std::shared_ptr<LearnerStore> store_;
  const std::string name_;
  base::Mutex mutex_;
  std::string epoch_ ABSL_GUARDED_BY(mutex_);
  std::shared_ptr<Copy> copy_ ABSL_GUARDED_BY(mutex_) = std::make_shared<Copy>();
  std::atomic<int64_t> revision_ = 0;  // Read without the lock, but written only under it.
};

}  // namespace hangman::store
