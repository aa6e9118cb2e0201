#pragma once

#include <optional>

#include "absl/strings/string_view.h"
#include "engine/learning/outcome_table.h"
#include "engine/search/honest/solutions.h"
#include "engine/search/resources/budget.h"
#include "engine/spelling/lazy_word_model.h"

namespace hangman::strategies {

// What a guesser may know beside the position and its candidates. Any part may be missing, and a
// strategy then does without it.
struct Knowledge {
  // Null if there is none, or if the search is stopped while the model is being trained.
  const spelling::WordModel* Model(search::SearchBudget& budget) const {
    return model == nullptr ? nullptr : model->Get([&] { return budget.MustStop(); });
  }

  absl::string_view fingerprint;              // Of the list's words.
  std::optional<words::SetKey> weighted_key;  // Of its words and their weights.
  bool is_category = false;  // The list is the one category that the word is said to be of.
  const spelling::LazyWordModel* model = nullptr;
  const learning::OutcomeTable* outcomes = nullptr;
  search::Solutions* solutions = nullptr;
};

}  // namespace hangman::strategies
