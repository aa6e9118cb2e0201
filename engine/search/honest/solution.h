// A solved game of one word length, in the form in which it is played and stored.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "engine/base/random.h"
#include "engine/search/word_index.h"

namespace hangman::search {

// Names a position by its candidates and its misses left. Solution files hold these, so they must
// never change.
uint64_t PositionKey(const WordIndex& index, std::span<const Item> items, int misses_left);

// One outcome of a draw, which has as many chances as it has tickets.
template <typename Outcome>
struct Chance {
  bool operator==(const Chance&) const = default;

  Outcome outcome;
  int tickets;
};

struct Solution {
  using Letters = absl::InlinedVector<Chance<words::Letter>, 2>;

  // Null if it has none that are legal there.
  const Letters* GuessesIn(const rules::Position& position,
                           const rules::Candidates& candidates) const;

  // Bounds on the guesser's chance of winning.
  double win_low = 0;
  double win_high = 1;
  // What the guesser plays. It leaves out the positions in which nothing need be lost.
  absl::flat_hash_map<uint64_t, Letters> guesses;
  // In an equilibrium, what the chooser picks, by ascending word.
  std::vector<Chance<words::WordId>> picks;
};

// About what it holds on the heap.
size_t BytesOf(const Solution& solution);

int TotalTickets(const auto& chances) {
  int total = 0;
  for (const auto& chance : chances) total += chance.tickets;
  return total;
}

// `chances` are not empty.
auto Draw(const auto& chances, base::Random& random) {
  int ticket = random.Below(TotalTickets(chances));
  auto drawn = chances.begin();
  for (; ticket >= drawn->tickets; ++drawn) ticket -= drawn->tickets;
  return drawn->outcome;
}

}  // namespace hangman::search
