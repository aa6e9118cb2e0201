#include "cli_client/referee/tally.h"

namespace hangman {

void Tally::Add(const GameResult& result) {
  ++games;
  limited_moves += result.limited_moves;
  if (result.forfeited()) {
    ++forfeits;
    return;
  }
  ++(result.loser == Side::kChooser ? guesser_wins : chooser_wins);
  misses += result.misses;
}

std::optional<double> Tally::mean_misses() const {
  if (games == forfeits) return std::nullopt;
  return static_cast<double>(misses) / static_cast<double>(games - forfeits);
}

void PairingTally::Add(const GameResult& result) {
  total.Add(result);
  by_length[result.fixture.length].Add(result);
  if (result.forfeited() &&
      (!first_forfeit || result.fixture.index < first_forfeit->fixture.index)) {
    first_forfeit = result;
  }
}

}  // namespace hangman
