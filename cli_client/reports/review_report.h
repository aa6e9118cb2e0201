#pragma once

#include "cli_client/referee/journal.h"
#include "hangman/v1/chooser.pb.h"
#include "hangman/v1/guesser.pb.h"

namespace hangman::reports {

// Each move of a finished game beside the best one.
void PrintReview(const v1::Game& game, const v1::ReviewGameResponse& review);
void PrintReviewJson(const v1::Game& game, const v1::ReviewGameResponse& review);

// Who played a game of a journal, and any forfeit.
void PrintJournalHeading(const referee::JournalEntry& entry);

}  // namespace hangman::reports
