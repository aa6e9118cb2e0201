// The learner. It knows nothing of a game but its positions, as text, and its outcome.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/string_view.h"
#include "engine/base/random.h"

namespace hangman::learning {

// What each count of a new position starts at. With less, one early loss would stop a good move
// from being tried again.
inline constexpr int kPriorCount = 8;

inline constexpr int kDefaultMaxPositions = 1'000'000;

// The credit that a position has had, for the side that moved into it. It leaves out the prior, so
// that what several learners gathered simply adds up.
struct Credit {
  // 2 P(win) + P(draw), which is 1 for a new position.
  double score() const {
    return static_cast<double>((2 * wins) + draws + (int64_t{3} * kPriorCount)) /
           static_cast<double>(wins + losses + draws + (int64_t{3} * kPriorCount));
  }

  Credit& operator+=(const Credit& other) {
    wins += other.wins;
    losses += other.losses;
    draws += other.draws;
    return *this;
  }
  bool operator==(const Credit&) const = default;

  int64_t wins = 0;
  int64_t losses = 0;
  int64_t draws = 0;
};

using Credits = std::vector<std::pair<std::string, Credit>>;

// A move that may be made, and the position that it leads to.
struct Option {
  int move;
  std::string position;
};

enum class Result : uint8_t { kWin, kLoss, kDraw };

// A position on the path of a finished game, and how the game ended for the side that moved there.
struct Visit {
  std::string position;
  Result result;
};

// The last position gets `longest_game`, the one before one less, and so on, but at least 1.
Credits CreditPath(std::vector<Visit> path, int longest_game);

// What one finished game teaches.
struct GameCredits {
  Credits credits;
  Result result;  // For the side that moves first.
};

enum class Exploration : uint8_t { kByScore, kUniform };

// The credit of each position that the learner has moved into.
class OutcomeTable {
 public:
  using Entry = std::pair<const std::string, Credit>;

  int size() const { return static_cast<int>(table_.size()); }

  Credit CreditOf(absl::string_view position) const;
  double Score(absl::string_view position) const { return CreditOf(position).score(); }

  // These need at least one option. The first of those with the best score.
  const Option& Best(std::span<const Option> options) const;

  // A random one, to train on.
  const Option& Explore(std::span<const Option> options, Exploration how,
                        base::Random& random) const;

  // Adds to a position. False, with nothing done, if it is new and there are `max_positions`.
  bool Add(const std::string& position, const Credit& credit, int max_positions);

  void Set(const std::string& position, const Credit& credit) { table_[position] = credit; }

  // Sorted by position. The first points into the table, and the second is a copy of it.
  std::vector<const Entry*> Sorted() const;
  Credits List() const;

 private:
  absl::flat_hash_map<std::string, Credit> table_;
};

}  // namespace hangman::learning
