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

// Names the candidates: all of them if they are few, and the likeliest if `request` asks for those.
// They share the chance that `response` leaves for listed words.
void AddWords(const words::Dictionary& dictionary, const rules::Candidates& candidates,
              const v1::GetGuessRequest& request, v1::GetGuessResponse& response);

// Takes the offensive ones out of `response.words`, unless `request` wants them.
void WithholdOffensive(const v1::GetGuessRequest& request, v1::GetGuessResponse& response);

}  // namespace hangman::guesser_service
