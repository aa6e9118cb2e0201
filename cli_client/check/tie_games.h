// Games that tell apart the ways in which a cheating chooser may break a tie.
#pragma once

#include <vector>

#include "cli_client/check/game_script.h"
#include "engine/base/random.h"
#include "engine/words/dictionary.h"

namespace hangman::check {

// In each game, every guess but the last has one largest family, so all who keep the largest family
// get that far. The last guess has several. The games that tell the most rules apart come first.
std::vector<GameScript> FindTieGames(const words::Dictionary& dictionary, int most,
                                     base::Random& random);

}  // namespace hangman::check
