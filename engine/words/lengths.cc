#include "engine/words/lengths.h"

namespace hangman::words {

Lengths::Lengths(std::vector<Entry> entries) : entries_(std::move(entries)) {
  for (const Entry& entry : entries_) words_ += entry.words;
}

Lengths Lengths::Of(const Dictionary& dictionary, std::span<const int> lengths) {
  std::vector<Entry> entries;
  for (const int length : lengths) entries.push_back({length, dictionary.words(length).size()});
  return Lengths(std::move(entries));
}

std::pair<int, int> Lengths::Locate(int index) const {
  auto entry = entries_.begin();
  for (; index >= entry->words; ++entry) index -= entry->words;
  return {entry->length, index};
}

}  // namespace hangman::words
