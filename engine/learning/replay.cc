#include "engine/learning/replay.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace hangman::learning {
namespace {

int WordsWonAfter(const OutcomeTable* outcomes, absl::string_view list,
                  const rules::Position& position, const rules::Candidates& candidates,
                  words::Letter letter) {
  std::vector<uint64_t> answers;
  for (const words::WordId id : candidates.words().ids())
    answers.push_back(words::PlacesOf(letter, candidates.table().word(id)).bits());
  std::ranges::sort(answers);
  int won = 0;
  for (auto first = answers.begin(); first != answers.end();) {
    const words::Places places(*first);
    const auto end = std::upper_bound(first, answers.end(), *first);
    const int size = static_cast<int>(end - std::exchange(first, end));
    if (size < position.misses_left()) {
      won += size;
      continue;
    }
    rules::Position next = position;
    rules::Candidates family = candidates;
    next.RecordLetter(letter, places);
    family.Narrow(letter, places);
    won += WordsWon(outcomes, list, next, family);
  }
  return won;
}

}  // namespace

Credits ReplayOptions(absl::string_view list, const rules::Position& position,
                      const rules::Candidates& candidates) {
  Credits credits;
  for (Option& option : GuessOptions(list, position, candidates)) {
    const int won =
        WordsWonAfter(nullptr, list, position, candidates, static_cast<words::Letter>(option.move));
    if (credits.empty() && won == candidates.size()) break;
    credits.emplace_back(std::move(option.position),
                         Credit{.wins = won, .losses = candidates.size() - won});
  }
  return credits;
}

int WordsWon(const OutcomeTable* outcomes, absl::string_view list, const rules::Position& position,
             const rules::Candidates& candidates) {
  if (position.misses_left() == 0) return 0;
  // Each miss of the learner's rules out a word.
  if (const int size = candidates.size(); size <= position.misses_left()) return size;
  const int letter =
      outcomes != nullptr
          ? outcomes->Best(GuessOptions(list, position, candidates)).move
          : words::Highest(candidates.CountHolders(position.unguessed()), position.unguessed());
  return WordsWonAfter(outcomes, list, position, candidates, static_cast<words::Letter>(letter));
}

}  // namespace hangman::learning
