// What a guesser may know beside the position and its candidates.
#pragma once

#include <memory>
#include <mutex>

#include "absl/strings/string_view.h"
#include "engine/learning/outcome_table.h"
#include "engine/spelling/word_model.h"
#include "engine/words/dictionary.h"

namespace hangman::strategies {

// The model of a list, trained by the first thread to need it.
class LazyWordModel {
 public:
  // `dictionary` must outlive this.
  explicit LazyWordModel(const words::Dictionary& dictionary) : dictionary_(dictionary) {}

  const spelling::WordModel& Get() const {
    std::call_once(trained_,
                   [this] { model_ = std::make_unique<spelling::WordModel>(dictionary_); });
    return *model_;
  }

 private:
  const words::Dictionary& dictionary_;
  mutable std::once_flag trained_;
  mutable std::unique_ptr<const spelling::WordModel> model_;
};

// Any part may be missing. A strategy that needs a missing part plays a simpler strategy.
struct Knowledge {
  absl::string_view fingerprint;  // Of the list.
  const LazyWordModel* model = nullptr;
  const learning::OutcomeTable* outcomes = nullptr;
};

}  // namespace hangman::strategies
