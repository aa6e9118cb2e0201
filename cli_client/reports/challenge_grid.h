// A challenge's results, laid out for people: players by words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hangman/v1/challenge.pb.h"

namespace hangman::reports {

struct ChallengeGrid {
  using Played = v1::GetChallengeResultsResponse::Played;

  struct Player {
    std::string name;
    std::vector<std::optional<Played>> games;  // By word.
    int finished = 0;
    int found = 0;
  };

  struct Word {
    double mean_misses() const { return static_cast<double>(misses) / finished; }

    int number = 0;  // From 1.
    std::string text;
    int finished = 0;
    int missed = 0;
    int64_t misses = 0;
  };

  explicit ChallengeGrid(const v1::GetChallengeResultsResponse& results);

  // Of the words that somebody finished: by the share of players who missed it, and then by their
  // misses.
  std::vector<Word> Hardest() const;

  std::string title;
  std::vector<Player> players;  // By name.
  std::vector<Word> words;
};

// A found word's misses, "X" for a missed word, "?" for an unfinished one, and nothing if it was
// not begun.
std::string MarkOf(const std::optional<ChallengeGrid::Played>& game);
inline constexpr const char* kLegendOfMarks =
    "A number: found, with that many misses.  X: not found.  ?: not finished.";

// Such as "2027-05-24", in the local time zone.
std::string DateOf(int64_t unix_seconds);

}  // namespace hangman::reports
