// What a chooser strategy is, and the registry of them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/random.h"
#include "engine/rules/candidates.h"
#include "engine/rules/position.h"
#include "engine/search/budget.h"

namespace hangman {

enum class Honesty : uint8_t { kHonest, kCheats, kSecret };

// A guess for a chooser to answer. It is legal, and there is at least one candidate.
struct ChooserTurn {
  const Position& position;
  const Candidates& candidates;
  Letter letter;
};

// The family that was kept.
struct Answer {
  Places places;
  // A search ran out of work or memory, so a simpler strategy answered.
  bool limit_reached = false;
};

// A strategy holds no state: a game is its seed and its position, so any process can take any move.
struct Chooser {
  absl::string_view name;
  absl::string_view summary;
  absl::string_view difficulty;
  Honesty honesty;

  // How many guesses it looks ahead, in a strategy where that can be set.
  int depth = 0;
  int max_depth = 0;

  // Commits to one of `table`, which is not empty. Null in a strategy that never does.
  std::optional<WordId> (*deal)(const WordTable& table, Random& random,
                                SearchBudget& budget) = nullptr;

  // Answers when no word was dealt. Null in a strategy that always deals.
  Answer (*keep)(const ChooserTurn& turn, int depth, SearchBudget& budget) = nullptr;
};

// Every strategy, roughly from the easiest to the hardest.
std::span<const Chooser* const> Choosers();

// `strategy` is NAME or NAME:DEPTH.
absl::StatusOr<Chooser> FindChooser(absl::string_view strategy);

const Chooser& RandomChooser();
const Chooser& HardChooser();
const Chooser& EvilChooser();
const Chooser& LookaheadChooser();
const Chooser& PerfectChooser();
const Chooser& MysteryChooser();

}  // namespace hangman
