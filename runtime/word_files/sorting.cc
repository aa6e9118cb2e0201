#include "runtime/word_files/sorting.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <string>
#include <utility>

namespace hangman::word_files {
namespace {

// The weights add up, and the first clue and the first category stand.
void MergeDuplicate(size_t kept, size_t duplicate, WordFile& list) {
  if (!list.weights.empty() && list.weights[duplicate]) {
    list.weights[kept] =
        std::min(list.weights[kept].value_or(0) + list.weights[duplicate].value_or(0),
                 std::numeric_limits<double>::max());
  }
  if (list.texts.empty()) return;
  words::EntryText& text = list.texts[kept];
  if (text.clue.empty()) text.clue = std::move(list.texts[duplicate].clue);
  if (text.category.empty()) text.category = std::move(list.texts[duplicate].category);
}

void SortAndMergeColumns(bool phrases, WordFile& list) {
  const std::vector<std::string>& words = list.words;
  const std::vector<std::string>& spellings = !list.spellings.empty() ? list.spellings : words;
  std::vector<uint32_t> order(words.size());
  std::iota(order.begin(), order.end(), 0);
  const auto before = [&](uint32_t a, uint32_t b) {
    const int difference = words[a].compare(words[b]);
    return difference != 0 ? difference < 0 : spellings[a] < spellings[b];
  };
  if (!std::ranges::is_sorted(order, before)) std::ranges::stable_sort(order, before);
  std::vector<uint32_t> kept;
  kept.reserve(order.size());
  for (const uint32_t i : order) {
    if (!kept.empty() && words[kept.back()] == words[i] &&
        (!phrases || spellings[kept.back()] == spellings[i])) {
      MergeDuplicate(kept.back(), i, list);
    } else {
      kept.push_back(i);
    }
  }
  KeepEntries(std::move(kept), list);
}

// Moves cell `order[i]` to place i, and keeps the first `count`. It works in place, a cycle of the
// permutation at a time, because a second copy of a long list's texts would double its memory.
template <typename Cell>
void KeepCells(const std::vector<uint32_t>& order, size_t count, std::vector<Cell>& column) {
  if (column.empty()) return;
  std::vector<bool> placed(order.size());
  for (size_t start = 0; start < order.size(); ++start) {
    if (placed[start] || order[start] == start) continue;
    Cell first = std::move(column[start]);
    size_t place = start;
    for (; order[place] != start; place = order[place]) {
      column[place] = std::move(column[order[place]]);
      placed[place] = true;
    }
    column[place] = std::move(first);
    placed[place] = true;
  }
  column.resize(count);
}

}  // namespace

void KeepEntries(std::vector<uint32_t> indices, WordFile& list) {
  const size_t count = indices.size();
  std::vector<bool> kept(list.words.size());
  for (const uint32_t i : indices) kept[i] = true;
  for (uint32_t i = 0; i < kept.size(); ++i) {
    if (!kept[i]) indices.push_back(i);
  }
  KeepCells(indices, count, list.words);
  KeepCells(indices, count, list.spellings);
  KeepCells(indices, count, list.weights);
  KeepCells(indices, count, list.texts);
}

int64_t SortAndMerge(bool phrases, WordFile& list) {
  std::vector<std::string>& words = list.words;
  const int64_t before = std::ssize(words);
  if (!list.spellings.empty() || !list.weights.empty() || !list.texts.empty()) {
    SortAndMergeColumns(phrases, list);
  } else if (std::ranges::adjacent_find(words, std::greater_equal()) != words.end()) {
    // A merge sort, because lists in a language's own order are nearly sorted, and slow a
    // quicksort.
    std::ranges::stable_sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
  }
  return before - std::ssize(words);
}

}  // namespace hangman::word_files
