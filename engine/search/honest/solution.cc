#include "engine/search/honest/solution.h"

#include <algorithm>
#include <functional>

namespace hangman::search {
namespace {

template <typename IdOf = std::identity>
uint64_t KeyOfWords(const auto& words, int misses_left, IdOf id_of = {}) {
  uint64_t sum = 0;
  for (const auto word : words) sum += base::Random::At(0, id_of(word));
  return base::Random::At(sum, misses_left);
}

}  // namespace

const Solution::Letters* Solution::GuessesIn(const rules::Position& position,
                                             const rules::Candidates& candidates) const {
  const auto found = guesses.find(KeyOfWords(candidates.words().ids(), position.misses_left()));
  if (found == guesses.end()) return nullptr;
  const auto legal = [&](const Chance<words::Letter>& guess) {
    return position.unguessed().contains(guess.outcome);
  };
  return std::ranges::all_of(found->second, legal) ? &found->second : nullptr;
}

uint64_t PositionKey(const WordIndex& index, std::span<const Item> items, int misses_left) {
  return KeyOfWords(items, misses_left, [&](Item item) { return index.id(item); });
}

}  // namespace hangman::search
