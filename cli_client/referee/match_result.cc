#include "cli_client/referee/match_result.h"

#include <algorithm>

namespace hangman::referee {

std::vector<Rivals> MatchResult::RivalsOn(api::Side side) const {
  std::vector<Rivals> groups(pairings.size() / PlayersOf(side));
  for (size_t number = 0; number < pairings.size(); ++number) {
    groups[side == api::Side::kGuesser ? number / guessers : number % guessers].push_back(
        &pairings[number]);
  }
  return groups;
}

bool MatchResult::Decided() const {
  return std::ranges::all_of(Comparisons(compared_side()), [](const Comparison& comparison) {
    return comparison.wins.significant();
  });
}

}  // namespace hangman::referee
