#pragma once

#include <map>

#include "cli_client/terminal/shade.h"
#include "hangman/v1/guesser.pb.h"

namespace hangman::reports {

using LetterShades = std::map<char32_t, terminal::Shade>;

// By each letter's chance of a hit, or by the strategy's own scores for those that it rates.
LetterShades ShadeByHits(const v1::GetGuessResponse& hint);
// The same by the words' weights, if the guesser gives such chances.
LetterShades ShadeByChance(const v1::GetGuessResponse& hint);
LetterShades ShadeByScore(const v1::GetGuessResponse& hint);

// Such as "e+++ s++ a+ b- q--", best first, in lines of at most 80 columns.
terminal::Lines ListShades(const LetterShades& shades);

}  // namespace hangman::reports
