// How a refereed game ended.
#pragma once

#include <cstdint>
#include <string>

namespace hangman {

enum class Side : uint8_t { kChooser, kGuesser };

enum class Ending : uint8_t {
  kWordFound,
  kOutOfMisses,
  // The rest are forfeits.
  kIllegalGuess,
  kRepeatedGuess,
  kLie,
};

// A game's place in the schedule, and what it is played with.
struct Fixture {
  int64_t index = 0;
  int length = 0;
  uint64_t seed = 0;
  std::string word;  // Given to an honest chooser; empty if the chooser picks.
};

struct GameResult {
  bool forfeited() const { return ending > Ending::kOutOfMisses; }

  Fixture fixture;
  Ending ending = Ending::kWordFound;
  Side loser = Side::kChooser;
  std::string pattern;  // The last position that both sides agreed on.
  std::string guessed;
  int misses = 0;
  int limited_moves = 0;  // Made by a player whose search had hit its limit.
  std::string word;       // Empty after a forfeit.
  std::string reason;     // Empty but after a forfeit.
};

}  // namespace hangman
