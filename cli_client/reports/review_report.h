#pragma once

#include "cli_client/api/client.h"
#include "cli_client/referee/journal.h"

namespace hangman::reports {

// Has `guesser` judge a finished game, and prints each move beside the best one.
absl::Status PrintReview(const v1::Game& game, const api::GuesserClient& guesser, bool json);

// Who played a game of a journal, and any forfeit.
void PrintJournalHeading(const referee::JournalEntry& entry);

}  // namespace hangman::reports
