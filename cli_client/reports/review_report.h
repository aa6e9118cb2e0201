#pragma once

#include "cli_client/referee/journal.h"
#include "hangman/v1/chooser.pb.h"
#include "hangman/v1/guesser.pb.h"

namespace hangman::reports {

// A few sentences on a finished game, and its moves beside the best ones. It fits 80x24.
void PrintReview(const v1::Game& game, const v1::ReviewGameResponse& review);
// The same sentences, and then every figure of every move.
void PrintFullReview(const v1::Game& game, const v1::ReviewGameResponse& review);
void PrintReviewJson(const v1::Game& game, const v1::ReviewGameResponse& review);

// Who played a game of a journal, and any forfeit.
void PrintJournalHeading(const referee::JournalEntry& entry);

}  // namespace hangman::reports
