#include "engine/words/word_table.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace hangman::words {

WordTable::WordTable(int length, int alphabet_size, std::vector<Letter> rows)
    : length_(length),
      alphabet_size_(alphabet_size),
      rows_(std::move(rows)),
      letters_(rows_.size() / length),
      blocks_((letters_.size() + 63) / 64),
      columns_(Offset(length + 1, 0)) {
  for (WordId id = 0; id < size(); ++id) {
    key_ += SetKey(word(id));
    const uint64_t bit = uint64_t{1} << (id % 64);
    for (int place = 0; place < length; ++place) {
      const Letter letter = word(id)[place];
      letters_[id].insert(letter);
      columns_[Offset(place, letter) + (id / 64)] |= bit;
      columns_[Offset(length, letter) + (id / 64)] |= bit;
    }
  }
}

std::optional<WordId> WordTable::Find(WordView word) const {
  const auto ids = std::views::iota(0, size());
  const auto found = std::ranges::partition_point(
      ids, [&](WordId id) { return std::ranges::lexicographical_compare(this->word(id), word); });
  if (found == ids.end() || !std::ranges::equal(this->word(*found), word)) return std::nullopt;
  return *found;
}

}  // namespace hangman::words
