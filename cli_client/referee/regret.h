// What a guesser's moves cost it, in chance of winning, beside the best play.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "cli_client/referee/result.h"
#include "engine/rules/position.h"
#include "engine/search/honest/win_chances.h"
#include "engine/words/dictionary.h"

namespace hangman::referee {

// A move that was worse than the best one.
struct PricedMove {
  // The worst first. Of two that cost the same, the one with more candidates comes up more often.
  auto rank() const { return std::tuple(-regret, -candidates); }

  std::string pattern;
  std::string missed;  // The letters that had missed, alphabetically.
  int misses_left = 0;
  std::string letter;  // Empty for an illegal guess or a forfeit.
  std::string better;
  int candidates = 0;
  double regret = 0;
  int64_t times = 1;
};

struct PricedGame {
  double regret = 0;  // Of all its moves.
  std::vector<PricedMove> mistakes;
  int estimated_moves = 0;  // Those for which a search hit its limit.
};

// Prices games from their results alone. For one thread at a time.
class MovePricer {
 public:
  // The references must outlive this. `misses` are those that a game allows.
  MovePricer(const words::Dictionary& dictionary, int misses, search::Picking picking,
             search::SearchPool& pool)
      : dictionary_(dictionary), misses_(misses), picking_(picking), pool_(pool) {}

  absl::StatusOr<PricedGame> Price(const GameResult& result);

 private:
  // The pattern, the missed letters, the misses left, and the letter that is to be played, if any.
  using Question = std::tuple<std::string, uint64_t, int, std::optional<words::Letter>>;

  // Nothing if no word of the list fits.
  absl::StatusOr<std::optional<search::WinChance>> ChanceAt(const rules::Position& position,
                                                            int misses_left,
                                                            std::optional<words::Letter> letter);
  // A move that leaves `misses_after`, with `letter` still to be answered if there is one.
  absl::Status AddMove(const rules::Position& position, int misses_left,
                       std::optional<words::Letter> letter, int misses_after, PricedGame& game);

  const words::Dictionary& dictionary_;
  const int misses_;
  const search::Picking picking_;
  search::SearchPool& pool_;
  absl::flat_hash_map<Question, std::optional<search::WinChance>> known_;
};

}  // namespace hangman::referee
