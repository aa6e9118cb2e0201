// Games against a bot in which the other side follows a script.
#pragma once

#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "cli_client/referee/clocked_player.h"
#include "engine/base/random.h"

namespace hangman::check {

struct GameScript {
  referee::ScheduledGame scheduled;  // Its `word` is empty, so a chooser picks its own.
  int misses;
  // For a chooser, the guesses in order. For a guesser, the word.
  words::Word letters;
};

// Sees the position before each of the bot's moves, and the game after it. False stops the game.
using Observer =
    std::function<bool(const rules::Position& before, const referee::RefereedGame& after)>;

// Plays until the game or the script ends. Fails if the bot is dead.
absl::StatusOr<referee::RefereedGame> PlayScript(const words::Dictionary& dictionary,
                                                 referee::ClockedPlayer& player,
                                                 const GameScript& script,
                                                 const Observer& observe = nullptr);

// A game on a random length of the list, weighted by its words.
GameScript RandomScript(const words::Dictionary& dictionary, api::Side side, int misses,
                        base::Random& random);

}  // namespace hangman::check
