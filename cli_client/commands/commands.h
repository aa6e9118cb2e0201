// Each of these adds one command to the program.
#pragma once

#include <string>
#include <vector>

#include "runtime/flags/command_line.h"

namespace hangman::commands {

void AddPlay(flags::Command& program);
void AddSet(flags::Command& program);
void AddResults(flags::Command& program);
void AddChoose(flags::Command& program);
void AddStats(flags::Command& program);
void AddWords(flags::Command& program);
void AddTrain(flags::Command& program);
void AddTicTacToe(flags::Command& program);
void AddReview(flags::Command& program);
void AddMatch(flags::Command& program);
void AddCheck(flags::Command& program);
void AddSolve(flags::Command& program);

// These take their pattern out of `arguments`.
void AddHint(flags::Command& program, std::vector<std::string>& arguments);
void AddFamilies(flags::Command& program, std::vector<std::string>& arguments);

// Sets what `hangman` does without a command.
void PlayAtOnce(flags::Command& program);

}  // namespace hangman::commands
