#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/learning/outcome_table.h"

namespace hangman::store {

inline constexpr absl::string_view kHangmanTable = "hangman";
inline constexpr absl::string_view kTicTacToeTable = "tictactoe";
inline constexpr std::array<absl::string_view, 2> kLearntTables = {kHangmanTable, kTicTacToeTable};

// About as many positions as are read, or should be written, at a time, so that others get a turn.
inline constexpr int kPositionsAtATime = 5000;

struct Lesson {
  std::string id;  // If not empty, a repeat within kGameLifetimeDays is ignored.
  int64_t games = 0;
  learning::Credits credits;
};

// What a reader of a table has missed.
struct LearntChanges {
  bool starts_over = false;   // What it has read so far is void: the table was reset.
  learning::Credits credits;  // In full, for each position that has changed.
  int64_t revision = 0;       // With these, the reader has everything up to this one.
  bool more = false;          // There are later revisions.
  int64_t games = 0;          // That the table was learnt from.
  // Changes whenever the store may have lost writes. Revisions of different epochs do not compare.
  std::string epoch;
};

// Keeps the learner's tables, each under its name. Lessons add up, whoever sends them.
class LearnerStore {
 public:
  virtual ~LearnerStore() = default;

  // All or nothing, but a full table passes over new positions. False for a repeat.
  virtual absl::StatusOr<bool> Learn(absl::string_view table, const Lesson& lesson) = 0;

  // `since` is zero, or the revision of the last changes that were read.
  virtual absl::StatusOr<LearntChanges> Read(absl::string_view table, int64_t since) = 0;

  virtual absl::Status Reset(absl::string_view table) = 0;
};

}  // namespace hangman::store
