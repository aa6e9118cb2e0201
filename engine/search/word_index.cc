#include "engine/search/word_index.h"

#include <numeric>
#include <utility>

#include "absl/container/flat_hash_map.h"

namespace hangman::search {

std::unique_ptr<const WordIndex> WordIndex::Build(const rules::Candidates& candidates,
                                                  SearchBudget& budget, int threads) {
  const int64_t words = candidates.size();
  const int64_t hidden = candidates.hidden().size();
  const int64_t columns = int64_t{4} * candidates.table().alphabet_size();
  const int64_t cliques = 48 * hidden;  // Mostly the table that finds them.
  const int64_t scratch = int64_t{32} * threads;
  SearchBudget::Reservation reservation =
      budget.Reserve(words * (32 + columns + cliques + scratch));
  if (reservation == nullptr || !budget.Spend(words * hidden)) return nullptr;
  return std::unique_ptr<const WordIndex>(new WordIndex(candidates, std::move(reservation)));
}

WordIndex::WordIndex(const rules::Candidates& candidates, SearchBudget::Reservation reservation)
    : reservation_(std::move(reservation)),
      table_(candidates.table()),
      ids_(candidates.words().ids()),
      keys_(ids_.size()),
      letters_(ids_.size()),
      places_(1) {
  absl::flat_hash_map<uint64_t, int32_t> numbers;
  for (Item item = 0; item < size(); ++item) {
    keys_[item] = words::SetKey(word(item));
    for (const int place : candidates.hidden()) letters_[item].insert(word(item)[place]);
    all_letters_ |= letters_[item];
    for (const words::Letter letter : letters_[item]) {
      const words::Places answer = words::PlacesOf(letter, word(item));
      const auto [number, is_new] = numbers.try_emplace(answer.bits(), answer_count());
      if (is_new) places_.push_back(answer);
      answers_[letter].resize(size());
      answers_[letter][item] = number->second;
    }
  }
}

std::vector<Item> WordIndex::All() const {
  std::vector<Item> items(size());
  std::iota(items.begin(), items.end(), 0);
  return items;
}

}  // namespace hangman::search
