// Games against a bot in which the other side follows a script.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/referee/clocked_player.h"
#include "engine/base/random.h"

namespace hangman {

struct GameScript {
  ScheduledGame scheduled;  // With no word: that stays the script's secret.
  int misses;
  // For a chooser, the guesses in order. For a guesser, the word.
  Word letters;
};

// Sees the position before each of the bot's moves, and the game after it. False stops the game.
using Observer = std::function<bool(const Position& before, const RefereedGame& after)>;

// Plays until the game or the script ends. Fails if the bot is dead.
absl::StatusOr<RefereedGame> PlayScript(const Dictionary& dictionary, ClockedPlayer& player,
                                        const GameScript& script,
                                        const Observer& observe = nullptr);

// A game on a random length of the list, weighted by its words.
GameScript RandomScript(const Dictionary& dictionary, Side side, int misses, Random& random);

}  // namespace hangman
