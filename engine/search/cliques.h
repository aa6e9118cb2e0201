// A clique is a set of words that are the same but for one letter, which differs in each: bill,
// dill, fill, hill. The letters that they share are its stem.
//
// A clique of n words forces n - 1 misses. A stem letter tells none of them apart, and any other
// letter is in at most one, so the chooser can say "no" until one word is left.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/search/splitter.h"
#include "engine/search/word_index.h"

namespace hangman::search {

// The cliques of three or more words in an index. Immutable.
class Cliques {
 public:
  explicit Cliques(const WordIndex& index);

  int size() const { return static_cast<int>(stems_.size()); }
  words::LetterSet stem(int32_t clique) const { return stems_[clique]; }

  // Those that a word is in.
  std::span<const int32_t> of(Item item) const {
    return std::span(memberships_).subspan(starts_[item], starts_[item + 1] - starts_[item]);
  }

 private:
  std::vector<words::LetterSet> stems_;
  std::vector<int32_t> starts_;  // Into memberships_, for each word and one more.
  std::vector<int32_t> memberships_;
};

// The largest cliques that are left in a group.
struct LargestCliques {
  int size = 0;
  words::LetterSet stems;  // Of any of them.
  // The letters that some word holds in every one of them.
  words::LetterSet touching_all = words::LetterSet::Below(words::kMaxLetters);
};

// Holds scratch space, so each thread needs its own.
class CliqueCounter {
 public:
  CliqueCounter(const WordIndex& index, const Cliques& cliques)
      : index_(index), cliques_(cliques), tallies_(cliques.size()) {}

  LargestCliques Count(const Group& group);

 private:
  struct Tally {
    int words = 0;
    words::LetterSet letters;
  };

  const WordIndex& index_;
  const Cliques& cliques_;
  std::vector<Tally> tallies_;  // By clique; all empty between calls.
  std::vector<int32_t> seen_;
};

}  // namespace hangman::search
