#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/words/alphabet.h"
#include "engine/words/text_column.h"
#include "engine/words/word_list.h"
#include "engine/words/word_table.h"

namespace hangman::words {

// A word with all that its list says of it.
struct Entry {
  std::string word;     // Its folded letters.
  std::string written;  // As the list writes it, such as "February".
  std::optional<double> weight;
  std::string clue;
  std::string category;
};

// The entry at an index of `list`.
Entry EntryAt(const WordList& list, size_t index);

// A word list, stored for play. Immutable, so any thread may use it.
class Dictionary {
 public:
  // `words` are as in WordList. One that repeats is kept once, with its first spelling. A word
  // that a weighted list gives no weight weighs as little as any other that has one above zero.
  static absl::StatusOr<Dictionary> Build(std::span<const std::string> words);
  static absl::StatusOr<Dictionary> Build(const WordList& list);
  // `alphabet` has all their letters, and may have more. There may be no words.
  static Dictionary Build(const WordList& list, const Alphabet& alphabet);

  const Alphabet& alphabet() const { return alphabet_; }

  // The words of a length from 1 to kMaxLength, which may be none.
  const WordTable& words(int length) const { return tables_[length - 1]; }

  // Its place among the words of its length. `word` may have any length, or none.
  std::optional<WordId> Find(WordView word) const;

  // The lengths that have words, ascending.
  std::vector<int> lengths() const;

  // `word` as a board shows it, accents and separators included, or else its plain letters.
  std::string Spelling(WordView word) const;
  // Whether that is more than the plain letters for any word.
  bool has_spellings() const { return has_spellings_; }

  Entry EntryOf(int length, WordId id) const;
  bool HasClues(int length) const { return !texts_[length - 1].clues.empty(); }
  // The names of its categories, sorted. Names that differ only in case are one category.
  const std::vector<std::string>& categories() const { return categories_; }
  // One of those, given in any case. Null if it has none of that name.
  const std::string* FindCategory(absl::string_view name) const;
  // The entries of one of them.
  WordList EntriesIn(absl::string_view category) const;
  bool has_weights() const { return has_weights_; }
  // Whether any entry is more than its word.
  bool has_details() const { return has_weights_ || has_texts_; }
  // Of all its words with their weights, for filing what depends on those.
  const SetKey& weighted_key() const { return weighted_key_; }

  Dictionary() = default;  // To be filled from an image.
  void Transfer(auto& image) {
    image(alphabet_, tables_, texts_, categories_, has_spellings_, has_weights_, has_texts_,
          weighted_key_);
  }

 private:
  template <typename Column>
  struct Texts {
    void Transfer(auto& image) { image(spellings, written, clues, categories); }

    Column spellings;  // Only those that differ from the letters.
    Column written;
    Column clues;
    Column categories;
  };

  Alphabet alphabet_;
  std::vector<WordTable> tables_;
  std::vector<Texts<TextColumn>> texts_;
  std::vector<std::string> categories_;
  bool has_spellings_ = false;
  bool has_weights_ = false;
  bool has_texts_ = false;
  SetKey weighted_key_;
};

// The refusal of a length, or a range of them, in which the dictionary `name` has no words.
absl::Status NoWordsError(absl::string_view asked, absl::string_view name,
                          std::span<const int> lengths);

}  // namespace hangman::words
