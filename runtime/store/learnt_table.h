#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "engine/learning/outcome_table.h"
#include "runtime/store/learner_store.h"

namespace hangman {

// One of the learner's tables: a copy in memory that follows the store. For any number of threads.
class LearntTable {
 public:
  struct Contents {
    OutcomeTable outcomes;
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

  void Apply(const LearntChanges& changes);

  const std::shared_ptr<LearnerStore> store_;
  const std::string name_;
  std::mutex mutex_;  // Guards the two below, and writes of revision_.
  std::string epoch_;
  std::shared_ptr<Copy> copy_ = std::make_shared<Copy>();
  std::atomic<int64_t> revision_ = 0;
};

}  // namespace hangman
