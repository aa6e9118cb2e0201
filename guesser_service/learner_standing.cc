#include "guesser_service/learner_standing.h"

#include <algorithm>
#include <cmath>

#include "engine/base/status_macros.h"
#include "engine/learning/replay.h"
#include "engine/search/honest/win_chances.h"

namespace hangman::guesser_service {
namespace {

// About a second.
constexpr int64_t kStepsForLength = 30'000'000;

search::WinChance BestChance(const rules::Candidates& all, int misses, search::Solutions& solutions,
                             search::SearchBudget& budget) {
  if (const auto solved =
          solutions.Find({search::Picking::kEvenly, all.table().length(), misses}, budget))
    return {.at_least = solved->win_low, .exact = true};
  const auto chances =
      search::WinChances::Of(all, search::Picking::kEvenly, budget,
                             {.threads = budget.limits().threads, .work = kStepsForLength});
  return chances == nullptr ? search::WinChance() : chances->Best(misses);
}

}  // namespace

absl::StatusOr<v1::LearnerStanding> StandingOf(const learning::OutcomeTable& outcomes,
                                               const HangmanTrainer& trainer,
                                               search::Solutions& solutions,
                                               search::SearchBudget& budget) {
  const word_files::NamedDictionary& list = trainer.list();
  v1::LearnerStanding standing;
  standing.set_optimal_exact(true);
  for (const words::Lengths::Entry& entry : trainer.lengths().entries()) {
    ASSIGN_OR_RETURN(
        const rules::Position opening,
        rules::Position::Opening(list.dictionary.alphabet(), entry.length, trainer.misses()));
    const rules::Candidates all(list.dictionary.words(entry.length));
    const int learner = learning::WordsWon(&outcomes, list.fingerprint, opening, all);
    const int untrained = learning::WordsWon(nullptr, list.fingerprint, opening, all);
    const search::WinChance best = BestChance(all, trainer.misses(), solutions, budget);
    if (budget.MustStop()) return budget.status();
    standing.set_words(standing.words() + all.size());
    standing.set_learner(standing.learner() + learner);
    standing.set_untrained(standing.untrained() + untrained);
    standing.set_optimal(
        standing.optimal() +
        std::max({learner, untrained, static_cast<int>(std::lround(best.at_least * all.size()))}));
    standing.set_optimal_exact(standing.optimal_exact() && best.exact);
  }
  return standing;
}

}  // namespace hangman::guesser_service
