#pragma once

#include "absl/status/status.h"
#include "cli_client/services.h"

namespace hangman {

// Has the guesser service judge a finished game, and prints each move beside the best one. The
// game's list is fetched from `source`, where there is one, if an embedded guesser lacks it.
absl::Status ShowReview(const v1::Game& game, Services& services, const Endpoint& guesser,
                        const ChooserClient* source, bool json);

}  // namespace hangman
