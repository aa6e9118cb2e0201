#include "engine/search/cliques.h"

#include <utility>

#include "absl/container/flat_hash_map.h"

namespace hangman::search {
namespace {

constexpr int kSmallestClique = 3;

// The hash of `word` with `letter` blotted out, which all the words of a clique share.
uint64_t StemHash(words::WordView word, words::Letter letter) {
  uint64_t hash = 0;
  for (const words::Letter other : word) {
    hash = (std::rotl(hash, 23) + (other == letter ? 1 : other + 2)) * 0x9e3779b97f4a7c15;
  }
  return hash;
}

bool SameStem(words::WordView a, words::Letter in_a, words::WordView b, words::Letter in_b) {
  for (size_t place = 0; place < a.size(); ++place) {
    if (a[place] == in_a ? b[place] != in_b : b[place] != a[place] || b[place] == in_b)
      return false;
  }
  return true;
}

}  // namespace

Cliques::Cliques(const WordIndex& index) {
  // A possible clique, by the first word that was seen in it.
  struct Stem {
    Item item;
    int32_t number = -1;
    words::Letter letter;
    uint8_t words = 0;
  };
  size_t total = 0;
  for (Item item = 0; item < index.size(); ++item) total += index.letters(item).size();
  absl::flat_hash_map<uint64_t, int32_t> by_hash(total);
  std::vector<Stem> stems;
  std::vector<int32_t> stem_of;  // For each letter of each word.
  stem_of.reserve(total);
  for (Item item = 0; item < index.size(); ++item) {
    for (const words::Letter letter : index.letters(item)) {
      const auto fresh = static_cast<int32_t>(stems.size());
      int32_t found = by_hash.try_emplace(StemHash(index.word(item), letter), fresh).first->second;
      // Proofs rest on this, so an equal hash is not enough.
      if (found == fresh ||
          !SameStem(index.word(item), letter, index.word(stems[found].item), stems[found].letter)) {
        found = fresh;
        stems.push_back({.item = item, .letter = letter});
      }
      ++stems[found].words;
      stem_of.push_back(found);
    }
  }

  auto next = stem_of.begin();
  for (Item item = 0; item < index.size(); ++item) {
    starts_.push_back(static_cast<int32_t>(memberships_.size()));
    for (const words::Letter letter : index.letters(item)) {
      Stem& stem = stems[*next++];
      if (stem.words < kSmallestClique) continue;
      if (stem.number < 0) {
        stem.number = size();
        stems_.push_back(index.letters(item) - words::LetterSet::Of(letter));
      }
      memberships_.push_back(stem.number);
    }
  }
  starts_.push_back(static_cast<int32_t>(memberships_.size()));
}

LargestCliques CliqueCounter::Count(const Group& group) {
  seen_.clear();
  for (const Item item : group.items) {
    for (const int32_t clique : cliques_.of(item)) {
      if (tallies_[clique].words++ == 0) seen_.push_back(clique);
      tallies_[clique].letters |= index_.letters(item);
    }
  }
  LargestCliques largest;
  for (const int32_t clique : seen_) {
    const Tally tally = std::exchange(tallies_[clique], {});
    if (tally.words < largest.size) continue;
    if (tally.words > largest.size) largest = {.size = tally.words};
    largest.stems |= cliques_.stem(clique);
    largest.touching_all &= tally.letters;
  }
  return largest;
}

}  // namespace hangman::search
