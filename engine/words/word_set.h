#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace hangman::words {

// A word's alphabetical rank in its WordTable.
using WordId = int32_t;

// One bit for each word of a WordTable, 64 to an element.
using Column = std::span<const uint64_t>;

// Some words of one WordTable, as a bitset that leaves out its empty blocks. An operation costs a
// step for every 64 words of a full set, and a step for each word of a scattered one.
class WordSet {
 public:
  WordSet() = default;

  // The words below `count`.
  static WordSet All(int count);

  // The words that are in each of `columns`, of which there is at least one.
  static WordSet InAll(std::span<const Column> columns);

  bool empty() const { return blocks_.empty(); }
  int size() const;

  // The alphabetically first word of a set that is not empty.
  WordId front() const { return blocks_.front().Id(std::countr_zero(blocks_.front().bits)); }

  // The words in alphabetical order.
  std::vector<WordId> ids() const;

  int CountIn(Column column) const;

  void KeepIn(Column column) { Filter(column, 0); }
  void DropIn(Column column) { Filter(column, ~uint64_t{0}); }
  void Drop(WordId word);

  bool operator==(const WordSet&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const WordSet& set) {
    for (const Block& block : set.blocks_)
      hash = Hash::combine(std::move(hash), block.index, block.bits);
    return hash;
  }

 private:
  struct Block {
    bool operator==(const Block&) const = default;
    WordId Id(int bit) const { return (index * 64) + bit; }

    int32_t index;
    uint64_t bits;  // Never zero.
  };

  void Filter(Column column, uint64_t inversion);

  std::vector<Block> blocks_;  // By ascending index.
};

}  // namespace hangman::words
