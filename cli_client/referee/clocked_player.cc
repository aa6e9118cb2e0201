#include "cli_client/referee/clocked_player.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "cli_client/bots/line_bot.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/games_in_step.h"

namespace hangman::referee {
namespace {

constexpr int kStrikesToDie = 3;

absl::Duration LimitFor(const api::Connection& connection, const TimeLimits& limits) {
  return limits.move_timeout.value_or(connection.host() == api::Host::kThisProcess
                                          ? absl::InfiniteDuration()
                                          : bots::kDefaultMoveTimeout);
}

Ending EndingFor(const absl::Status& failure) {
  if (absl::IsDeadlineExceeded(failure)) return Ending::kTimeout;
  return absl::IsUnavailable(failure) ? Ending::kLostConnection : Ending::kError;
}

}  // namespace

std::unique_ptr<ClockedPlayer> ClockedPlayer::Probe(std::shared_ptr<const PlayerCalls> calls,
                                                    const TimeLimits& limits,
                                                    const base::WarningSink& warn) {
  auto player = std::make_unique<ClockedPlayer>(std::move(calls), limits, /*batches=*/false);
  const absl::StatusOr<bool> batches = rpc::TakesBatches(
      player->RetryUntilConnected([&] { return player->calls_->SendEmptyBatch(); }));
  // The first move reports a player that is dead.
  if (!batches.ok() && !player->EndsPairing(batches.status())) {
    warn(absl::StrCat(
        player->calls_->connection().label(),
        " failed an empty batch, so it plays one game at a time: ", batches.status().message()));
  }
  player->SetBatches(batches.value_or(false));
  return player;
}

ClockedPlayer::ClockedPlayer(std::shared_ptr<const PlayerCalls> calls, const TimeLimits& limits,
                             bool batches)
    : calls_(std::move(calls)),
      limit_(LimitFor(calls_->connection(), limits)),
      patience_(limits.patience) {
  SetBatches(batches);
}

void ClockedPlayer::SetBatches(bool batches) {
  batches_ = batches;
  batch_size_ = batches && limit_ == absl::InfiniteDuration() ? rpc::kMaxBatchSize : 1;
}

absl::Status ClockedPlayer::Move(std::span<RefereedGame* const> games) {
  RETURN_IF_ERROR(AskOnce(games));
  std::vector<RefereedGame*> refused;
  std::ranges::copy_if(games, std::back_inserter(refused), &RefereedGame::guess_refused);
  while (!refused.empty()) {
    RETURN_IF_ERROR(AskOnce(refused));
    std::erase_if(refused, std::not_fn(&RefereedGame::guess_refused));
  }
  return absl::OkStatus();
}

absl::Status ClockedPlayer::AskOnce(std::span<RefereedGame* const> games) {
  while (!games.empty()) {
    const std::span<RefereedGame* const> batch =
        games.first(std::min(batch_size_.load(), games.size()));
    if (batch.size() == 1) {
      RETURN_IF_ERROR(MoveAlone(*batch.front()));
      games = games.subspan(1);
      continue;
    }
    const absl::ReaderMutexLock lock(&calls_open_);
    absl::Status status = Call(batch);
    if (EndsPairing(status)) return status;
    if (status.ok()) {
      games = games.subspan(batch.size());
    } else {
      batch_size_ = 1;  // Start small again, until the move at fault stands alone.
    }
  }
  return absl::OkStatus();
}

absl::Status ClockedPlayer::MoveAlone(RefereedGame& game) {
  const absl::MutexLock lock(&calls_open_);
  // Without batches, only a whole game without a fault clears the strikes. Otherwise a player could
  // stall at the last move of every game, and never count as dead.
  if (game.position().guessed().empty() && std::exchange(game_was_clean_, true) && !batches_) {
    strikes_ = 0;
  }
  const absl::Time start = absl::Now();
  RefereedGame* const only = &game;
  // Starting a bot is not on the clock.
  const bool wakes = may_be_stopped_ && calls_->connection().host() == api::Host::kBot;
  absl::Status status = wakes ? calls_->Wake() : absl::OkStatus();
  if (status.ok()) status = Call({&only, 1});
  may_be_stopped_ =
      !status.ok() || game.guess_refused() || (game.over() && game.result().forfeited());
  if (status.ok() && batches_) strikes_ = 0;
  if (status.ok() || EndsPairing(status)) return status;

  const Ending ending = EndingFor(status);
  game.Forfeit(side(), ending, status.message());
  if (ending == Ending::kError) return absl::OkStatus();
  game_was_clean_ = false;
  if (++strikes_ == 1) first_strike_ = start;
  if (strikes_ < kStrikesToDie || absl::Now() - first_strike_ < patience_) return absl::OkStatus();
  return absl::AbortedError(absl::StrCat("the ", api::NameOf(side()), " failed in ", strikes_,
                                         " games in a row: ", status.message()));
}

absl::Status ClockedPlayer::Call(std::span<RefereedGame* const> games) {
  return RetryUntilConnected([&] {
    const absl::Time start = absl::Now();
    absl::Status status =
        batches_ ? calls_->MoveInBatch(games, limit_) : calls_->MoveSingly(*games.front(), limit_);
    if (status.ok()) {
      const absl::Duration took = absl::Now() - start;
      const int64_t share = absl::ToInt64Nanoseconds(took) / std::ssize(games);
      for (RefereedGame* game : games) game->NoteTime(side(), share);
      Adapt(games.size(), took);
    }
    return status;
  });
}

absl::Status ClockedPlayer::RetryUntilConnected(absl::FunctionRef<absl::Status()> call) {
  const api::Connection& connection = calls_->connection();
  std::optional<absl::Time> give_up;
  while (true) {
    // Connecting is not on the clock.
    const absl::Time wait_until = give_up.value_or(absl::Now() + patience_);
    if (had_outage_ || !connection.WaitUntilConnected(wait_until)) break;
    const absl::Time start = absl::Now();
    absl::Status status = call();
    if (give_up && absl::IsNotFound(status)) {
      had_outage_ = true;
      return absl::UnavailableError(connection.label() +
                                    " came back without the game that was under way");
    }
    // The time can also run out while gRPC retries a connection that broke.
    const bool lost = absl::IsUnavailable(status) ||
                      (absl::IsDeadlineExceeded(status) && !connection.WaitUntilConnected(start));
    if (!lost || connection.host() != api::Host::kRemote) return status;
    give_up = give_up.value_or(absl::Now() + patience_);
    if (absl::Now() >= *give_up) break;
    absl::SleepFor(absl::Milliseconds(100));
  }
  had_outage_ = true;
  return absl::UnavailableError(
      absl::StrCat(connection.label(), " was unavailable for ", absl::FormatDuration(patience_)));
}

void ClockedPlayer::Adapt(size_t moves, absl::Duration took) {
  const size_t size = batch_size_;
  if (took > limit_ / 4) {
    batch_size_ = std::max<size_t>(1, moves / 2);
  } else if (batches_ && took < limit_ / 16 && moves == size) {
    batch_size_ = std::min<size_t>(size * 2, rpc::kMaxBatchSize);
  }
}

bool ClockedPlayer::EndsPairing(const absl::Status& status) const {
  // One of our own strategies fails only if it was set up wrongly, as without its solution file.
  if (calls_->connection().host() == api::Host::kThisProcess)
    return !status.ok() && !absl::IsDeadlineExceeded(status);
  if (calls_->connection().host() == api::Host::kBot) return absl::IsResourceExhausted(status);
  return absl::IsUnavailable(status) && had_outage_;
}

}  // namespace hangman::referee
