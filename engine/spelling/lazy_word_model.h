#pragma once

#include <optional>

#include "engine/base/mutex.h"
#include "engine/spelling/word_model.h"

namespace hangman::spelling {

// The model of a list: one that is ready, or else trained by the first thread to need it.
class LazyWordModel {
 public:
  explicit LazyWordModel(words::Dictionary dictionary,
                         std::optional<WordModel> ready = std::nullopt)
      : dictionary_(std::move(dictionary)), model_(std::move(ready)) {}

  // Null if `cancelled` says so first. A training that is cancelled is left to the next caller.
  const WordModel* Get(const base::Cancelled& cancelled) const;

 private:
  const words::Dictionary dictionary_;
  mutable base::Mutex mutex_;
  mutable std::optional<WordModel> model_ ABSL_GUARDED_BY(mutex_);  // Set once.
  mutable bool training_ ABSL_GUARDED_BY(mutex_) = false;
  mutable base::Condition training_ended_;
};

}  // namespace hangman::spelling
