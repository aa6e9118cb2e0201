#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "engine/base/compute_once.h"
#include "engine/base/mutex.h"
#include "engine/spelling/word_model.h"

namespace hangman::spelling {

// The model of a list: one that is ready, or else trained by the first thread to need it.
class LazyWordModel {
 public:
  explicit LazyWordModel(words::Dictionary dictionary,
                         std::optional<WordModel> ready = std::nullopt)
      : dictionary_(std::move(dictionary)),
        model_(ready ? std::make_shared<const WordModel>(*std::move(ready)) : nullptr) {}

  // Null if `cancelled` says so first. A training that is cancelled or throws is left to the next
  // caller.
  const WordModel* Get(const base::Cancelled& cancelled) const;

 private:
  using Pointer = std::shared_ptr<const WordModel>;

  Pointer Ready() const;

  const words::Dictionary dictionary_;
  mutable base::ComputeOnce<std::monostate, WordModel> training_;
  mutable base::Mutex mutex_;
  mutable Pointer model_ ABSL_GUARDED_BY(mutex_);  // Set once.
};

}  // namespace hangman::spelling
