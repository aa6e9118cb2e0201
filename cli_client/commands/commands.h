// Each of these adds one command to the program.
#pragma once

#include <string>
#include <vector>

#include "runtime/flags/command_line.h"

namespace hangman {

void AddPlay(Command& program);
void AddSet(Command& program);
void AddChoose(Command& program);
void AddStats(Command& program);
void AddWords(Command& program);
void AddTrain(Command& program);
void AddTicTacToe(Command& program);
void AddReview(Command& program);
void AddMatch(Command& program);
void AddCheck(Command& program);
void AddSolve(Command& program);

// A pattern such as "---s" or "--" would pass for a flag, so this takes it out of `arguments`.
void AddHint(Command& program, std::vector<std::string>& arguments);

// Sets what `hangman` does without a command.
void PlayAtOnce(Command& program);

}  // namespace hangman
