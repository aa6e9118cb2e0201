#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/rules/candidates.h"
#include "engine/search/resources/budget.h"
#include "engine/words/set_key.h"

namespace hangman::search {

// A word's number in a WordIndex.
using Item = int32_t;

// The candidates of one position, numbered from zero and laid out for searching, where sets are
// small and are split millions of times. Immutable. It refers to the candidates' table.
class WordIndex {
 public:
  // Null if that would pass the memory limit, or if the search is stopped. The memory that is
  // reserved covers the whole search, with `threads` threads.
  static std::unique_ptr<const WordIndex> Build(const rules::Candidates& candidates,
                                                SearchBudget& budget, int threads = 1);

  int size() const { return static_cast<int>(ids_.size()); }
  std::vector<Item> All() const;

  words::WordId id(Item item) const { return ids_[item]; }
  words::WordView word(Item item) const { return table_.word(ids_[item]); }
  const words::SetKey& key(Item item) const { return keys_[item]; }

  // These leave out the letters that were shown in the position.
  words::LetterSet letters(Item item) const { return letters_[item]; }
  words::LetterSet letters() const { return all_letters_; }

  // For each word, the answer to one of letters(), as a small number. The miss is zero.
  std::span<const int32_t> answers(words::Letter letter) const { return answers_[letter]; }
  int answer_count() const { return static_cast<int>(places_.size()); }
  words::Places places(int32_t answer) const { return places_[answer]; }

 private:
  WordIndex(const rules::Candidates& candidates, SearchBudget::Reservation reservation);

  SearchBudget::Reservation reservation_;
  const words::WordTable& table_;
  std::vector<words::WordId> ids_;
  std::vector<words::SetKey> keys_;
  std::vector<words::LetterSet> letters_;
  words::LetterSet all_letters_;
  std::array<std::vector<int32_t>, words::kMaxLetters> answers_;
  std::vector<words::Places> places_;
};

}  // namespace hangman::search
