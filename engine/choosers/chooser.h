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

namespace hangman {

enum class Honesty : uint8_t { kHonest, kCheats };

// A strategy holds no state: a game is its seed and its position, so any process can take any move.
struct Chooser {
  absl::string_view name;
  absl::string_view summary;
  absl::string_view difficulty;
  Honesty honesty;

  // Commits to one of `table`, which is not empty. Null in a strategy that never does.
  std::optional<WordId> (*deal)(const WordTable& table, Random& random) = nullptr;

  // The family to keep when no word was dealt. There is at least one candidate, and `letter` is a
  // legal guess. Null in a strategy that always deals.
  Places (*keep)(const Position& position, const Candidates& candidates, Letter letter) = nullptr;
};

// Every strategy, from the easiest to the hardest.
std::span<const Chooser* const> Choosers();

absl::StatusOr<const Chooser*> FindChooser(absl::string_view name);

const Chooser& RandomChooser();
const Chooser& EvilChooser();

}  // namespace hangman
