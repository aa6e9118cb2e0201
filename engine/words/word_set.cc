#include "engine/words/word_set.h"

#include <bit>

#include "engine/words/letters.h"

namespace hangman::words {

WordSet WordSet::All(int count) {
  WordSet set;
  set.blocks_.resize((count + 63) / 64);
  for (int32_t index = 0; Block & block : set.blocks_) {
    block = {.index = index, .bits = SmallSet<int>::Below(count - (index * 64)).bits()};
    ++index;
  }
  return set;
}

WordSet WordSet::InAll(std::span<const Column> columns) {
  WordSet set;
  set.blocks_.reserve(32);
  const Column first = columns.front();
  const Column last = columns.back();
  for (int32_t index = 0; index < std::ssize(first); ++index) {
    uint64_t bits = first[index] & last[index];  // Two columns empty most blocks.
    if (bits == 0) continue;
    for (const Column column : columns) bits &= column[index];
    if (bits != 0) set.blocks_.push_back({.index = index, .bits = bits});
  }
  return set;
}

int WordSet::size() const {
  int count = 0;
  for (const Block& block : blocks_) count += std::popcount(block.bits);
  return count;
}

std::vector<WordId> WordSet::ids() const {
  std::vector<WordId> ids;
  ids.reserve(size());
  for (const Block& block : blocks_) {
    for (const int bit : SmallSet<int>(block.bits)) ids.push_back(block.Id(bit));
  }
  return ids;
}

int WordSet::CountIn(Column column) const {
  int count = 0;
  for (const Block& block : blocks_) count += std::popcount(block.bits & column[block.index]);
  return count;
}

void WordSet::Drop(WordId word) {
  for (Block& block : blocks_) {
    if (block.index == word / 64) block.bits &= ~(uint64_t{1} << (word % 64));
  }
  std::erase_if(blocks_, [](const Block& block) { return block.bits == 0; });
}

void WordSet::Filter(Column column, uint64_t inversion) {
  size_t kept = 0;
  for (Block block : blocks_) {
    block.bits &= column[block.index] ^ inversion;
    blocks_[kept] = block;
    kept += static_cast<size_t>(block.bits != 0);  // A branch could not be predicted.
  }
  blocks_.resize(kept);
}

}  // namespace hangman::words
