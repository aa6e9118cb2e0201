#pragma once

#include <optional>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "engine/search/word_index.h"

namespace hangman::search {

// A set of words in a search. Splitting reorders the words in place, so the families of a set are
// stretches of it, and a search allocates next to nothing.
struct Group {
  int size() const { return static_cast<int>(items.size()); }

  std::span<Item> items;
  // Every letter that tells the words apart, and perhaps others.
  words::LetterSet open;
};

// A family of a group.
struct Family : Group {
  // What it costs the guesser: one miss or none.
  int cost() const { return places.empty() ? 1 : 0; }

  words::Places places;
};

using Families = absl::InlinedVector<Family, 12>;

// What the letters would do to a group of two or more words.
struct LetterSurvey {
  // The `count` letters that the most words hold, or only the free letter if there is one.
  words::Word Likeliest(int count) const;
  words::Letter likeliest() const { return free ? *free : words::Highest(holders, splitting); }

  words::LetterCounts holders;
  // The letters that tell the words apart.
  words::LetterSet splitting;
  // The first splitting letter that every word holds. It cannot miss, so it is never wrong to guess
  // it at once.
  std::optional<words::Letter> free;
};

// Takes groups apart. It holds scratch space, so each thread needs its own.
class Splitter {
 public:
  explicit Splitter(const WordIndex& index);

  const WordIndex& index() const { return index_; }

  // Every word of the index. It is the same memory each time.
  Group all() { return {.items = all_, .open = index_.letters()}; }

  words::SetKey KeyOf(const Group& group) const;

  // Also drops from `group.open` the letters that tell nothing.
  LetterSurvey Inspect(Group& group) const;

  // The families, with the miss first if there is one.
  Families Split(const Group& group, words::Letter letter);

  // The misses that `coverage` makes on the word of `group` that is worst for it. No chooser can
  // force more than that.
  int MostMissesOfCoverage(Group group, SearchBudget& budget);

 private:
  const WordIndex& index_;
  std::vector<Item> all_;
  std::vector<Item> copy_;
  std::vector<int32_t> seen_;
  std::vector<int32_t> counts_;  // By answer; all zero between calls.
};

// Largest first, and among equals as `evil` would choose: an order that does not depend on how the
// words happen to lie.
void SortLargestFirst(Families& families);

}  // namespace hangman::search
