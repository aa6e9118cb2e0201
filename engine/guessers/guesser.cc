#include "engine/guessers/guesser.h"

#include "absl/strings/str_cat.h"

namespace hangman {

absl::StatusOr<Advice> Advise(const Guesser& guesser, const Position& position,
                              const Candidates& candidates) {
  if (position.hidden().empty()) {
    return absl::InvalidArgumentError(absl::StrCat(
        "the pattern \"", position.pattern(), "\" has no hidden letter; write - for each one"));
  }
  if (position.unguessed().empty()) {
    return absl::InvalidArgumentError("every letter was guessed already");
  }
  return guesser.advise(position, candidates);
}

std::vector<Letter> Rank(const Advice& advice, LetterSet letters) {
  std::vector<Letter> ranking = {advice.letter};
  for (letters.erase(advice.letter); !letters.empty(); letters.erase(ranking.back())) {
    ranking.push_back(Highest(advice.scores, letters));
  }
  return ranking;
}

}  // namespace hangman
