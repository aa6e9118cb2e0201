// A match's totals. They come from the games' results and nothing else, whether those were just
// played or were read back from a journal.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli_client/referee/regret.h"
#include "cli_client/referee/result.h"
#include "cli_client/referee/statistics.h"

namespace hangman::referee {

// A forfeit counts as a win for the other side.
struct Tally {
  void Add(const GameResult& result, int misses_allowed);

  int64_t forfeits() const { return forfeits_by[0] + forfeits_by[1]; }
  int64_t WinsOf(api::Side side) const {
    return side == api::Side::kGuesser ? guesser_wins : chooser_wins;
  }

  // Nothing if there is no game.
  std::optional<double> win_rate() const;
  std::optional<double> mean_misses() const;

  int64_t games = 0;
  int64_t guesser_wins = 0;
  int64_t chooser_wins = 0;
  std::array<int64_t, 2> forfeits_by{};  // By Side.
  int64_t misses = 0;
  std::optional<int> misses_needed;  // Summed.
};

// A word, by how badly the guesser did on it.
struct HardWord {
  std::string word;
  int misses;
  int hidden;  // Places that were never uncovered.
};

struct RegretTally {
  void Add(const PricedGame& game);

  // A game with luck in it can cost more than a whole win, but a guesser cannot on average.
  double mean() const { return std::min(games.mean(), 1.0); }
  Interval interval() const { return games.MeanInterval(0, 1); }

  Sample games;
  std::vector<PricedMove> worst;  // The worst first.
  int64_t estimated_moves = 0;
};

// As much of a game as it takes to compare it with the same game of another pairing.
struct GameScore {
  bool played = false;
  bool won = false;  // By the guesser.
  uint16_t misses = 0;
  float regret = 0;
};

struct PairingTally {
  void Add(const GameResult& result, const PricedGame& price = {});

  const std::string& NameOf(api::Side side) const {
    return side == api::Side::kGuesser ? guesser : chooser;
  }
  bool complete() const { return total.games == scheduled; }
  bool cut_short() const { return !ended_early.empty() && !complete(); }

  // Nothing where chance plays no part, or without a game.
  std::optional<Interval> IntervalOf(const Tally& tally) const;

  std::string chooser;
  std::string guesser;
  int misses_allowed = 0;
  bool has_chance = true;
  // Whether to keep each game's score.
  bool paired = false;
  int64_t scheduled = 0;
  std::string ended_early;  // The reason, if a player could not go on or could not be taught.
  std::optional<RegretTally> regret;  // If its moves are priced.

  Tally total;
  std::map<int, Tally> by_length;
  std::array<int64_t, kEndingNames.size()> endings{};
  std::map<std::pair<Ending, api::Side>, GameResult> first_forfeits;
  std::string first_replay_forfeit;
  int64_t illegal_moves = 0;
  std::string first_illegal;
  int64_t limited_moves = 0;
  std::array<Latency, 2> latency;
  std::vector<HardWord> hardest;  // The hardest first.
  std::vector<GameScore> scores;  // By index in the schedule.
};

}  // namespace hangman::referee
