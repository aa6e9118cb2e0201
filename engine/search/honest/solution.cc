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

size_t BytesOf(const Solution& solution) {
  // The table has a byte of its own for each slot.
  size_t bytes = (solution.guesses.capacity() * (sizeof(*solution.guesses.begin()) + 1)) +
                 (solution.picks.capacity() * sizeof(solution.picks[0]));
  for (const auto& [position, letters] : solution.guesses) {
    if (letters.capacity() > Solution::Letters().capacity())
      bytes += letters.capacity() * sizeof(letters[0]);
  }
  return bytes;
}

}  // namespace hangman::search
