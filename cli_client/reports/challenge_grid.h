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
    bool claimed = false;
  };

  struct Word {
    int number = 0;  // From 1.
    std::string text;
    v1::GetChallengeResultsResponse::Difficulty difficulty;  // Empty if nobody finished it.
  };

  explicit ChallengeGrid(const v1::GetChallengeResultsResponse& results);

  // What the marks in the grid mean.
  std::string Legend() const;

  std::string title;
  std::vector<Player> players;  // By name.
  std::vector<Word> words;
  std::vector<Word> hardest;  // Those that somebody finished.
  bool has_damage = false;
};

// A found word's misses, "X" for a missed word, "?" for an unfinished one, "!" for a damaged one,
// and nothing if it was not begun.
std::string MarkOf(const std::optional<ChallengeGrid::Played>& game);

// Such as "2027-05-24", in the local time zone.
std::string DateOf(int64_t unix_seconds);

}  // namespace hangman::reports
