#include "cli_client/referee/pairing_run.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cli_client/referee/learners.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::referee {
namespace {

// One for each job.
std::vector<std::unique_ptr<ClockedPlayer>> ClocksFor(const ConnectedPlayer& player,
                                                      const TimeLimits& limits,
                                                      const base::WarningSink& warn) {
  std::vector<std::unique_ptr<ClockedPlayer>> clocks;
  clocks.reserve(player.calls_by_job.size());
  for (const auto& calls : player.calls_by_job) {
    clocks.push_back(
        clocks.empty() ? ClockedPlayer::Probe(calls, limits, warn)
                       : std::make_unique<ClockedPlayer>(calls, limits, clocks.front()->batches()));
  }
  return clocks;
}

}  // namespace

absl::Status PairingRun::Recall(const GameResult& result) {
  const ScheduledGame& scheduled = result.scheduled;
  if (scheduled.index != reached_ && !owed_.contains(scheduled.index))
    return absl::DataLossError("it is out of order");
  // The schedule of a pairing with an absent player is only a guess.
  if (plan_.chooser.ok() && plan_.guesser.ok() &&
      (scheduled.index >= plan_.schedule.size() ||
       scheduled != plan_.schedule.at(scheduled.index))) {
    return absl::FailedPreconditionError("it is not a game of this match");
  }
  if (!CountsForNothing(result)) return Count(result);
  owed_.insert(scheduled.index);
  reached_ = std::max(reached_, scheduled.index + 1);
  return absl::OkStatus();
}

// The first release wrote a service's outage down as its forfeit, and a replay that did not finish
// as no replay.
bool PairingRun::CountsForNothing(const GameResult& result) const {
  const bool outage = result.ending == Ending::kLostConnection &&
                      absl::StartsWith(result.reason, "the ") &&
                      absl::EndsWith(result.reason, " was unavailable for 10s");
  return outage || (plan_.finds_misses_needed && !result.misses_needed);
}

absl::Status PairingRun::Count(const GameResult& result) {
  ASSIGN_OR_RETURN(const PricedGame price,
                   plan_.pricer == nullptr ? PricedGame() : plan_.pricer->Price(result));
  tally_.Add(result, price);
  owed_.erase(result.scheduled.index);
  reached_ = std::max(reached_, result.scheduled.index + 1);
  // Pricing can be slow.
  if (plan_.pricer != nullptr)
    shared_.observer.progress(title_, tally_.total.games, tally_.scheduled);
  return absl::OkStatus();
}

absl::Status PairingRun::Record(std::span<const GameResult> results) {
  if (shared_.journal != nullptr) journal_status_ = shared_.journal->Append(plan_.names, results);
  RETURN_IF_ERROR(journal_status_);
  for (const GameResult& result : results) RETURN_IF_ERROR(Count(result));
  shared_.observer.progress(title_, tally_.total.games, tally_.scheduled);
  return plan_.teaches ? TeachResults(*plan_.guesser, shared_.options.misses, results)
                       : absl::OkStatus();
}

absl::Status PairingRun::PlayUpTo(int64_t end) {
  end = std::min(end, tally_.scheduled);
  if (!tally_.ended_early.empty() || (reached_ >= end && owed_.empty())) return absl::OkStatus();
  const absl::Status played = Play(end);
  // Even after the last game, teaching it can fail.
  if (!played.ok() && journal_status_.ok()) {
    tally_.ended_early = base::Printable(played.message());
    shared_.observer.warn(absl::StrCat(
        title_,
        tally_.complete() ? ", after its last game: " : " ended early: ", played.message()));
  }
  return journal_status_;
}

absl::Status PairingRun::Play(int64_t end) {
  RETURN_IF_ERROR(plan_.chooser.status());
  RETURN_IF_ERROR(plan_.guesser.status());
  const MatchOptions& options = shared_.options;
  const MatchObserver& observer = shared_.observer;
  if (jobs_.empty()) {
    auto choosers = ClocksFor(*plan_.chooser, options.limits, observer.warn);
    auto guessers = ClocksFor(*plan_.guesser, options.limits, observer.warn);
    for (int job = 0; job < options.jobs; ++job)
      jobs_.push_back({std::move(choosers[job]), std::move(guessers[job])});
  }
  for (const Opponents& players : jobs_) {
    players.chooser->ExpectRestart();
    players.guesser->ExpectRestart();
  }
  Pairing pairing = {.dictionary = shared_.dictionary,
                     .schedule = plan_.schedule,
                     .jobs = jobs_,
                     .misses = options.misses,
                     .illegal = options.illegal,
                     .finds_misses_needed = plan_.finds_misses_needed};
  // Each game must see all that the earlier ones taught, or the seed would not fix the games.
  pairing.concurrency = plan_.teaches ? 1 : options.concurrency.value_or(pairing.concurrency);
  if (observer.watch)
    pairing.watch = [&](const RefereedGame& game) { observer.watch(title_, game); };

  observer.progress(title_, tally_.total.games, tally_.scheduled);
  const Recorder record = [this](std::span<const GameResult> results) { return Record(results); };
  while (!owed_.empty())
    RETURN_IF_ERROR(PlayPairing(pairing, *owed_.begin(), *owed_.begin() + 1, record));
  return PlayPairing(pairing, reached_, end, record);
}

}  // namespace hangman::referee
