// One pairing of a match: how far it has got, and how it goes on.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "cli_client/referee/journal.h"
#include "cli_client/referee/match_players.h"
#include "cli_client/referee/pairing.h"

namespace hangman::referee {

class PairingRun {
 public:
  // What all the pairings of a match share. It must outlive them.
  struct Shared {
    const MatchOptions& options;
    const MatchObserver& observer;
    const words::Dictionary& dictionary;
    Journal* journal;  // May be null.
  };

  struct Plan {
    const Attempt& chooser;
    const Attempt& guesser;
    PairingNames names;
    Schedule schedule;
    bool finds_misses_needed;
    bool teaches;
    MovePricer* pricer;  // May be null.
  };

  PairingRun(const Shared& shared, Plan plan, PairingTally& tally)
      : shared_(shared), plan_(std::move(plan)), tally_(tally) {}

  // How many games of the schedule have had their turn.
  int64_t reached() const { return reached_; }

  // Takes the next of its games from the journal.
  absl::Status Recall(const GameResult& result);

  // Plays the games before `end` that have no result yet. Fails only if the journal does.
  absl::Status PlayUpTo(int64_t end);

 private:
  bool CountsForNothing(const GameResult& result) const;
  absl::Status Count(const GameResult& result);
  absl::Status Record(std::span<const GameResult> results);
  absl::Status Play(int64_t end);

  const Shared& shared_;
  const Plan plan_;
  PairingTally& tally_;
  const std::string title_ = tally_.chooser + " against " + tally_.guesser;
  // Each pairing has its own clocks, so a player that died in one may be back for the next.
  std::vector<Opponents> jobs_;
  int64_t reached_ = 0;
  std::set<int64_t> owed_;  // Games before `reached_` that must be played again.
  absl::Status journal_status_;
};

}  // namespace hangman::referee
