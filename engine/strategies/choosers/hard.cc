#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "engine/search/letter_counter.h"
#include "engine/strategies/chooser.h"

namespace hangman::strategies {
namespace {

// The pool is the hardest tenth of the words. So that it cannot be learnt by heart, it has at least
// this many, or half of a list that is shorter still.
constexpr int kSmallestPool = 100;

enum class Counting : uint8_t { kWords, kOccurrences };

// Adds to `misses` what `coverage` or `frequency` makes on each of `words`, which are one family.
// It plays the games of all the words at once, and needs no index, so no memory limit can change
// what a seed deals.
void AddMisses(const words::WordTable& table, std::span<words::WordId> words,
               words::LetterSet unguessed, Counting counting, std::vector<int>& misses,
               search::SearchBudget& budget) {
  if (words.size() == 1 || !budget.Spend(std::ssize(words) * table.length())) return;
  words::LetterCounts counts{};
  if (counting == Counting::kWords) {
    counts =
        search::CountLetters(words, [&](words::WordId id) { return table.letters(id); }, unguessed);
  } else {
    for (const words::WordId id : words) {
      for (const words::Letter letter : table.word(id)) ++counts[letter];
    }
  }
  const words::Letter letter = words::Highest(counts, unguessed);
  unguessed.erase(letter);

  std::vector<std::pair<uint64_t, words::WordId>> answers;
  answers.reserve(words.size());
  for (const words::WordId id : words) {
    answers.emplace_back(words::PlacesOf(letter, table.word(id)).bits(), id);
    if (answers.back().first == 0) ++misses[id];
  }
  std::ranges::sort(answers);
  for (size_t start = 0, i = 0; i < words.size(); ++i) {
    words[i] = answers[i].second;
    if (i + 1 < words.size() && answers[i + 1].first == answers[i].first) continue;
    AddMisses(table, words.subspan(start, i + 1 - start), unguessed, counting, misses, budget);
    start = i + 1;
  }
}

std::vector<words::WordId> HardestWords(const words::WordTable& table,
                                        search::SearchBudget& budget) {
  std::vector<int> misses(table.size());
  std::vector<words::WordId> words = words::WordSet::All(table.size()).ids();
  for (const Counting counting : {Counting::kWords, Counting::kOccurrences}) {
    AddMisses(table, words, words::LetterSet::Below(table.alphabet_size()), counting, misses,
              budget);
  }
  const int wanted = std::max(table.size() / 10, std::min(kSmallestPool, (table.size() + 1) / 2));
  std::vector<int> ranked = misses;
  std::ranges::nth_element(ranked, ranked.begin() + wanted - 1, std::greater());

  // Words that tie with the last one are in too.
  std::vector<words::WordId> pool;
  for (words::WordId id = 0; id < table.size(); ++id) {
    if (misses[id] >= ranked[wanted - 1]) pool.push_back(id);
  }
  return pool;
}

std::optional<words::WordId> DealHardWord(const ChooserOpening& opening,
                                          search::SearchBudget& budget) {
  const words::WordTable& table = opening.table;
  const words::SetKey key = search::KeyFor(table.key(), search::Question::kHardWords);
  const search::Memo::List pool =
      budget.Remember<std::vector<words::WordId>>(key, [&] { return HardestWords(table, budget); });
  if (pool == nullptr) return std::nullopt;
  return (*pool)[opening.random.Below(static_cast<int>(pool->size()))];
}

}  // namespace

Chooser HardChooser() {
  return {
      .name = "hard",
      .summary = "picks a tricky word, and plays fair",
      .difficulty = "medium",
      .honesty = Honesty::kHonest,
      .deal = DealHardWord,
  };
}

}  // namespace hangman::strategies
