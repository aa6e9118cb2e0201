#include "engine/learning/hangman_moves.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"

namespace hangman::learning {
namespace {

constexpr size_t kLettersExplored = 4;

// One guess for each letter of the English alphabet.
constexpr int kLongestHangman = 26;

}  // namespace

std::string NameGuess(absl::string_view list, const rules::Position& position,
                      words::Letter letter) {
  const words::Alphabet& alphabet = position.alphabet();
  return absl::StrCat(list.substr(0, 8), " ", position.pattern(), " ",
                      position.missed().empty() ? "-" : alphabet.Spell(position.missed()), " ",
                      position.misses_left(), " ", alphabet.Spell(letter));
}

std::vector<Option> GuessOptions(absl::string_view list, const rules::Position& position,
                                 const rules::Candidates& candidates) {
  words::LetterSet letters = position.unguessed();
  const words::LetterCounts holders = candidates.CountHolders(letters);
  std::vector<Option> options;
  while (options.size() < kLettersExplored && !letters.empty()) {
    const words::Letter letter = words::Highest(holders, letters);
    if (holders[letter] == 0) break;
    options.push_back({.move = letter, .position = NameGuess(list, position, letter)});
    letters.erase(letter);
  }
  return options;
}

GameCredits LearnHangman(std::vector<std::string> guesses, rules::Outcome outcome) {
  const Result result = outcome == rules::Outcome::kWon ? Result::kWin : Result::kLoss;
  std::vector<Visit> path(guesses.size());
  std::ranges::transform(guesses, path.begin(),
                         [&](std::string& guess) { return Visit{std::move(guess), result}; });
  return {.credits = CreditPath(std::move(path), kLongestHangman), .result = result};
}

}  // namespace hangman::learning
