#include "engine/spelling/training_words.h"

#include <algorithm>
#include <ranges>

namespace hangman::spelling {
namespace {

constexpr size_t kWordsInRun = 64;

bool LessForwards(words::WordView a, words::WordView b) {
  return std::ranges::lexicographical_compare(a, b);
}

bool LessBackwards(words::WordView a, words::WordView b) {
  return std::ranges::lexicographical_compare(std::views::reverse(a), std::views::reverse(b));
}

}  // namespace

TrainingWords::TrainingWords(const words::Dictionary& dictionary, Direction direction,
                             size_t max_letters) {
  std::vector<words::WordView> all;
  size_t total = 0;
  for (const int length : dictionary.lengths()) {
    const words::WordTable& table = dictionary.words(length);
    for (words::WordId id = 0; id < table.size(); ++id) all.push_back(table.word(id));
    total += static_cast<size_t>(length) * table.size();
  }
  std::ranges::sort(all, direction == Direction::kForwards ? LessForwards : LessBackwards);

  size_t passed = 0;
  size_t taken = 0;
  bool taking = true;
  for (size_t index = 0; index < all.size(); ++index) {
    if (index % kWordsInRun == 0) taking = taken * total <= passed * max_letters;
    passed += all[index].size();
    if (!taking) continue;
    taken += all[index].size();
    words_.push_back(all[index]);
  }

  letters_.resize(taken);
  std::span<words::Letter> unused = letters_;
  for (words::WordView& word : words_) {
    const std::span<words::Letter> copy = unused.first(word.size());
    unused = unused.subspan(word.size());
    std::ranges::copy(word, copy.begin());
    if (direction == Direction::kBackwards) std::ranges::reverse(copy);
    word = copy;
  }
}

}  // namespace hangman::spelling
