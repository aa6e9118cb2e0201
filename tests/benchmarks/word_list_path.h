#pragma once

#include <string>

namespace hangman {

// The word list that the benchmarks run on: their argument, or else the bundled "scrabble".
const std::string& WordListPath();

}  // namespace hangman
