// Games against a bot in which the other side follows a script.
#pragma once

#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "cli_client/referee/clocked_player.h"
#include "engine/base/random.h"

namespace hangman::check {

struct GameScript {
  int length;
  uint64_t seed;  // As `play` takes it, so that a person can repeat the game.
  int misses;
  // For a chooser, the guesses in order. For a guesser, the word.
  words::Word letters;
};

// How to see a fault again.
struct FailingGame {
  // `game` is over, or stands at the fault.
  static FailingGame Of(GameScript script, api::Side side, const referee::RefereedGame& game);

  GameScript script;         // A chooser's ends with the guess at fault.
  rules::Position position;  // The last that was accepted. A guesser's fault is its move there.
  bool forfeited;
};

// Sees the position before each of the bot's moves, and the game after it. False stops the game.
using Observer =
    std::function<bool(const rules::Position& before, const referee::RefereedGame& after)>;

// Plays until the game or the script ends. Fails if the bot is dead.
absl::StatusOr<referee::RefereedGame> PlayScript(const words::Dictionary& dictionary,
                                                 referee::ClockedPlayer& player,
                                                 const GameScript& script,
                                                 const Observer& observe = nullptr);

// A random word, or random guesses, at a length that the list has.
GameScript RandomScript(const words::Dictionary& dictionary, api::Side side, int length, int misses,
                        base::Random& random);

}  // namespace hangman::check
