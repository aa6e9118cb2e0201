// What a chooser strategy is, and how one plays a game.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/base/random.h"
#include "engine/rules/game.h"
#include "engine/search/honest/solutions.h"
#include "engine/search/resources/budget.h"
#include "engine/strategies/parameters.h"

namespace hangman::strategies {

enum class Honesty : uint8_t { kHonest, kCheats, kSecret };

// The start of a game, at which a chooser may pick its word.
struct ChooserOpening {
  const words::Alphabet& alphabet;
  const words::WordTable& table;  // Not empty.
  base::Random& random;           // From the game's seed.
  int misses;
  search::Solutions& solutions;  // For the list.
  std::span<const Parameter> parameters;
};

// A guess for a chooser to answer. It is legal, and there is at least one candidate.
struct ChooserTurn {
  const rules::Position& position;
  const rules::Candidates& candidates;
  words::Letter letter;
  std::span<const Parameter> parameters;
};

struct Answer {
  words::Places places;
  // A search ran out of work or memory, so a simpler strategy answered.
  bool limit_reached = false;
};

// A strategy holds no state: a game is its seed and its position, so any process can take any move.
struct Chooser {
  // These call `deal` and `keep` with this strategy's own parameters.
  std::optional<words::WordId> Deal(ChooserOpening opening, search::SearchBudget& budget) const {
    opening.parameters = parameters;
    return deal(opening, budget);
  }
  Answer Keep(ChooserTurn turn, search::SearchBudget& budget) const {
    turn.parameters = parameters;
    return keep(turn, budget);
  }
  bool uses_seed() const { return deal != nullptr; }

  absl::string_view name;
  absl::string_view summary;
  absl::string_view difficulty;
  std::vector<Parameter> parameters;
  Honesty honesty;
  // It suits a beginner, and so goes with easy words.
  bool easy = false;
  // Its play depends on the words' weights.
  bool uses_weights = false;
  // Picks the word to be bound to, or none. Null in a strategy that never does.
  std::optional<words::WordId> (*deal)(const ChooserOpening& opening,
                                       search::SearchBudget& budget) = nullptr;
  // Picks the family to keep when no word was dealt. Null in a strategy that always deals.
  Answer (*keep)(const ChooserTurn& turn, search::SearchBudget& budget) = nullptr;
  // With Honesty::kSecret, the strategy that it really played, given whether it dealt a word.
  absl::string_view (*played_as)(bool dealt) = nullptr;
};

// Lets the chooser deal. The same seed deals the same word at any point of a game.
absl::StatusOr<rules::Game> DealGame(const Chooser& chooser, const words::Dictionary& dictionary,
                                     search::Solutions& solutions, rules::Position position,
                                     uint64_t seed, search::SearchBudget& budget);

// Plays a letter in a game that has a word, or whose chooser can do without one.
absl::StatusOr<Answer> AnswerGuess(const Chooser& chooser, rules::Game& game, words::Letter letter,
                                   search::SearchBudget& budget);

}  // namespace hangman::strategies
