#include "engine/words/word_table.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace hangman::words {

WordTable::WordTable(int length, int alphabet_size, std::vector<Letter> rows,
                     std::vector<double> weights)
    : length_(length), alphabet_size_(alphabet_size), rows_(std::move(rows)) {
  std::vector<LetterSet> letters(rows_.size() / length);
  blocks_ = (letters.size() + 63) / 64;
  std::vector<uint64_t> columns(Offset(length + 1, 0));
  for (WordId id = 0; id < std::ssize(letters); ++id) {
    key_ += SetKey(word(id));
    const uint64_t bit = uint64_t{1} << (id % 64);
    for (int place = 0; place < length; ++place) {
      const Letter letter = word(id)[place];
      letters[id].insert(letter);
      columns[Offset(place, letter) + (id / 64)] |= bit;
      columns[Offset(length, letter) + (id / 64)] |= bit;
    }
  }
  letters_ = base::SharedArray(std::move(letters));
  columns_ = base::SharedArray(std::move(columns));

  total_weight_ = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (total_weight_ == 0) {
    total_weight_ = size();
    return;
  }
  top_weight_ = std::ranges::max(weights);
  weights_ = base::SharedArray(std::move(weights));
}

std::optional<WordId> WordTable::Find(WordView word) const {
  const auto ids = std::views::iota(0, size());
  const auto found = std::ranges::partition_point(
      ids, [&](WordId id) { return std::ranges::lexicographical_compare(this->word(id), word); });
  if (found == ids.end() || !std::ranges::equal(this->word(*found), word)) return std::nullopt;
  return *found;
}

}  // namespace hangman::words
