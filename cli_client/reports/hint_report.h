#pragma once

#include <string>
#include <vector>

#include "hangman/v1/guesser.pb.h"

namespace hangman::reports {

// In all of these, the request had a board.

bool IsPhrase(const v1::GetGuessResponse& hint);

// The guess, the words that fit, and whether the win is sure: a sentence each.
std::vector<std::string> DescribeHint(const v1::GetGuessRequest& request,
                                      const v1::GetGuessResponse& hint);

// With `learns`, the scores are from the learner's table.
void PrintHint(const v1::GetGuessRequest& request, const v1::GetGuessResponse& hint, bool learns);
void PrintHintJson(const v1::GetGuessResponse& hint);

}  // namespace hangman::reports
