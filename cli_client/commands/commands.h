// Each of these adds one command to the program.
#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "runtime/command_line.h"

namespace hangman {

void AddPlay(Command& program);
void AddReview(Command& program);
void AddMatch(Command& program);
void AddCheck(Command& program);
void AddSolve(Command& program);

// A pattern such as "---s" or "--" would pass for a flag, so this takes it out of `arguments`.
void AddHint(Command& program, std::vector<std::string>& arguments);

// What `hangman` does without a command.
absl::Status PlayAtOnce();

}  // namespace hangman
