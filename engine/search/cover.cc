#include "engine/search/cover.h"

#include <algorithm>

#include "engine/search/letter_counter.h"

namespace hangman::search {
namespace {

constexpr int kMostCoverNodes = 256;

bool NoCover(std::span<words::LetterSet> words, words::LetterSet letters, int size, int& nodes_left,
             SearchBudget& budget) {
  while (!words.empty()) {
    if (--nodes_left < 0 || !budget.Spend(std::ssize(words))) return false;

    // Words with no letter in common need a letter each, and a word with one letter left needs
    // that.
    words::LetterSet taken;
    words::LetterSet forced;
    int apart = 0;
    for (words::LetterSet word : words) {
      word &= letters;
      if (word.empty()) return true;
      if (word.size() == 1) forced |= word;
      if ((word & taken).empty()) {
        taken |= word;
        ++apart;
      }
    }
    if (std::max(apart, forced.size()) > size) return true;
    if (std::ssize(words) <= size) return false;

    // Either the commonest letter is in the cover, or it is not.
    const words::LetterSet chosen =
        !forced.empty() ? forced
                        : words::LetterSet::Of(words::Highest(
                              CountLetters(words, std::identity(), letters), letters));
    const std::span<words::LetterSet> rest = std::ranges::partition(
        words, [&](words::LetterSet word) { return !(word & chosen).empty(); });
    letters -= chosen;
    if (!NoCover(rest, letters, size - chosen.size(), nodes_left, budget)) return false;
    if (!forced.empty()) return true;
  }
  return false;
}

}  // namespace

bool ProveNoCover(std::span<words::LetterSet> words, words::LetterSet letters, int size,
                  SearchBudget& budget) {
  int nodes_left = kMostCoverNodes;
  return NoCover(words, letters, size, nodes_left, budget);
}

}  // namespace hangman::search
