// What a chooser strategy is, and how one plays a game.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/base/random.h"
#include "engine/rules/game.h"
#include "engine/search/resources/budget.h"
#include "engine/strategies/parameters.h"

namespace hangman {

enum class Honesty : uint8_t { kHonest, kCheats, kSecret };

// The start of a game, at which a chooser may pick its word.
struct ChooserOpening {
  const WordTable& table;  // Not empty.
  Random& random;          // From the game's seed.
  std::span<const Parameter> parameters;
};

// A guess for a chooser to answer. It is legal, and there is at least one candidate.
struct ChooserTurn {
  const Position& position;
  const Candidates& candidates;
  Letter letter;
  std::span<const Parameter> parameters;
};

struct Answer {
  Places places;
  // A search ran out of work or memory, so a simpler strategy answered.
  bool limit_reached = false;
};

// A strategy holds no state: a game is its seed and its position, so any process can take any move.
struct Chooser {
  // These call `deal` and `keep` with this strategy's own parameters.
  std::optional<WordId> Deal(const WordTable& table, Random& random, SearchBudget& budget) const {
    return deal({table, random, parameters}, budget);
  }
  Answer Keep(ChooserTurn turn, SearchBudget& budget) const {
    turn.parameters = parameters;
    return keep(turn, budget);
  }
  bool uses_seed() const { return deal != nullptr; }

  absl::string_view name;
  absl::string_view summary;
  absl::string_view difficulty;
  std::vector<Parameter> parameters;
  Honesty honesty;
  // Courses set it as an exercise, so a bot can be checked against it.
  bool textbook = false;
  // Picks the word to be bound to, or none. Null in a strategy that never does.
  std::optional<WordId> (*deal)(const ChooserOpening& opening, SearchBudget& budget) = nullptr;
  // Picks the family to keep when no word was dealt. Null in a strategy that always deals.
  Answer (*keep)(const ChooserTurn& turn, SearchBudget& budget) = nullptr;
  // With Honesty::kSecret, the strategy that it really played, given whether it dealt a word.
  absl::string_view (*played_as)(bool dealt) = nullptr;
};

// Lets the chooser deal. The same seed deals the same word at any point of a game.
absl::StatusOr<Game> DealGame(const Chooser& chooser, const Dictionary& dictionary,
                              Position position, uint64_t seed, SearchBudget& budget);

// Plays a letter in a game that has a word, or whose chooser can do without one.
absl::StatusOr<Answer> AnswerGuess(const Chooser& chooser, Game& game, Letter letter,
                                   SearchBudget& budget);

}  // namespace hangman
