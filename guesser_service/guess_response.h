// A guess, with all that explains it to a person.
#pragma once

#include "engine/strategies/guesser.h"
#include "engine/words/dictionary.h"
#include "hangman/v1/guesser.pb.h"

namespace hangman::guesser_service {

v1::GetGuessResponse WriteAdvice(const words::Dictionary& dictionary,
                                 const rules::Position& position,
                                 const rules::Candidates& candidates,
                                 const strategies::Advice& advice, bool scores_are_chances);

// The candidates share the chance that `response` leaves for listed words.
void AddLikeliest(const words::Dictionary& dictionary, const rules::Candidates& candidates,
                  const v1::GetGuessRequest& request, v1::GetGuessResponse& response);

}  // namespace hangman::guesser_service
