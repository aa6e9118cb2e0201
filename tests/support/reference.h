// The rules and the textbook strategies for a-z, written as plainly as possible with strings and
// maps. It shares no code with the engine, which is tested and timed against it.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace hangman::reference {

using Words = std::vector<std::string>;

// `pattern` after guessing `letter` in `word`.
std::string Reveal(const std::string& word, std::string pattern, char letter);

// `guessed` includes the letters of the pattern.
Words Candidates(const Words& words, const std::string& pattern, const std::string& guessed);

// By the pattern that each would give.
std::map<std::string, Words> Families(const Words& candidates, const std::string& pattern,
                                      char letter);

// Narrows `candidates` and returns the new pattern.
std::string EvilMove(Words& candidates, const std::string& pattern, char letter);

char Frequency(const Words& candidates, const std::string& guessed);
char Coverage(const Words& candidates, const std::string& guessed);

// Minimax with no pruning: every letter that tells some candidates apart, and every family.
int ForcedMisses(const Words& candidates);

// The same enumeration for an honest chooser: the least weight that any guesser loses.
double LeastLoss(const Words& candidates, const std::map<std::string, double>& weights,
                 int misses_left);

}  // namespace hangman::reference
