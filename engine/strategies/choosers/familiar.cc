#include "engine/strategies/registry.h"
#include "engine/words/offensive.h"

namespace hangman::strategies {
namespace {

// A list may have nothing else, so an offensive word is put back only this often.
constexpr int kMostRedraws = 100;

// Draws evenly, and keeps the word with a chance in proportion to its weight.
words::WordId DrawByWeight(const words::WordTable& table, base::Random& random) {
  while (true) {
    const words::WordId id = random.Below(table.size());
    if (random.Fraction() * table.top_weight() < table.weight(id)) return id;
  }
}

std::optional<words::WordId> DealByWeight(const ChooserOpening& opening,
                                          search::SearchBudget& /*budget*/) {
  for (int redraws = 0;; ++redraws) {
    const words::WordId id = DrawByWeight(opening.table, opening.random);
    if (redraws == kMostRedraws ||
        !words::IsOffensive(opening.alphabet.Spell(opening.table.word(id))))
      return id;
  }
}

}  // namespace

Chooser FamiliarChooser() {
  return {
      .name = "familiar",
      .summary = "picks a well-known word, and plays fair",
      .difficulty = "easiest",
      .honesty = Honesty::kHonest,
      .easy = true,
      .uses_weights = true,
      .deal = DealByWeight,
  };
}

}  // namespace hangman::strategies
