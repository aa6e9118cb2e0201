#include "guesser_service/trainings.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/learning/tictactoe.h"
#include "guesser_service/hangman_trainer.h"
#include "guesser_service/learner_standing.h"
#include "runtime/system/entropy.h"

namespace hangman::guesser_service {
namespace {

constexpr int kMostTrainingGames = 10'000'000;

// Each has a copy of the table, and keeps a core busy.
constexpr int kMostTrainings = 4;

constexpr int kCurvePoints = 50;

// About as much as a crash can lose.
constexpr absl::Duration kTimeBetweenSaves = absl::Seconds(2);

// Plays some games, at most `most`, of which the first has the number `first`.
using PlayRound = std::function<absl::StatusOr<std::vector<learning::GameCredits>>(
    const learning::OutcomeTable& outcomes, int first, int most)>;

// One call's training. It plays from a copy of the table, so that what it learns follows from its
// seed whatever else reaches the store meanwhile, and it sends the store only what it has added.
class TrainingRun {
 public:
  TrainingRun(store::LearntTable& table, learning::OutcomeTable start, int max_positions)
      : table_(table), outcomes_(std::move(start)), max_positions_(max_positions) {}

  absl::Status Play(int games, const PlayRound& play, const grpc::ServerContext& call,
                    const Trainings::Report& report) {
    const int games_per_point = (games + kCurvePoints - 1) / kCurvePoints;
    while (point_.games() < games) {
      const int end = std::min(point_.games() + games_per_point, games);
      while (point_.games() < end) {
        if (call.IsCancelled()) return absl::CancelledError("the training was stopped");
        ASSIGN_OR_RETURN(const std::vector<learning::GameCredits> round,
                         play(outcomes_, point_.games(), end - point_.games()));
        for (const learning::GameCredits& game : round) Learn(game);
        if (absl::Now() - saved_at_ > kTimeBetweenSaves) RETURN_IF_ERROR(Save());
      }
      RETURN_IF_ERROR(Save());
      point_.set_positions(outcomes_.size());
      report(point_);
      point_.clear_wins();
      point_.clear_losses();
      point_.clear_draws();
    }
    return absl::OkStatus();
  }

  const learning::OutcomeTable& outcomes() const { return outcomes_; }

  // After a failure nothing is sent again: a part may have been stored, and must not count twice.
  absl::Status Save() {
    if (unsaved_games_ == 0) return absl::OkStatus();
    absl::Status status = table_
                              .Learn({.games = std::exchange(unsaved_games_, 0),
                                      .credits = std::exchange(unsaved_, {}).List()})
                              .status();
    saved_at_ = absl::Now();
    return status;
  }

 private:
  void Learn(const learning::GameCredits& game) {
    for (const auto& [position, credit] : game.credits) {
      if (outcomes_.Add(position, credit, max_positions_)) {
        unsaved_.Add(position, credit, max_positions_);
      } else {
        point_.set_full(true);
      }
    }
    ++unsaved_games_;
    point_.set_games(point_.games() + 1);
    if (game.result == learning::Result::kWin) point_.set_wins(point_.wins() + 1);
    if (game.result == learning::Result::kLoss) point_.set_losses(point_.losses() + 1);
    if (game.result == learning::Result::kDraw) point_.set_draws(point_.draws() + 1);
  }

  store::LearntTable& table_;
  learning::OutcomeTable outcomes_;
  const int max_positions_;
  learning::OutcomeTable unsaved_;
  int64_t unsaved_games_ = 0;
  absl::Time saved_at_ = absl::Now();
  v1::TrainResponse point_;
};

PlayRound SelfPlay(uint64_t seed, learning::Exploration how) {
  return [=](const learning::OutcomeTable& outcomes, int first,
             int /*most*/) -> absl::StatusOr<std::vector<learning::GameCredits>> {
    base::Random random(base::Random::At(seed, first));
    std::vector<learning::GameCredits> round;
    ASSIGN_OR_RETURN(round.emplace_back(),
                     learning::LearnTicTacToe(learning::PlayTicTacToe(outcomes, how, random)));
    return round;
  };
}

}  // namespace

absl::Status Trainings::Run(const v1::TrainRequest& request, const grpc::ServerContext& call,
                            const std::function<void()>& admitted, const Report& report) {
  ASSIGN_OR_RETURN(store::LearntTable* const table, tables_.TableToChange(request.game()));
  if (request.games() < 1 || request.games() > kMostTrainingGames) {
    return base::Error(base::Reason::kValueOutOfRange,
                       absl::StrCat("a training has 1 to ", base::Grouped(kMostTrainingGames),
                                    " games, not ", base::Grouped(request.games())),
                       {{"field", "games"}, {"least", 1}, {"most", kMostTrainingGames}});
  }
  const absl::Cleanup leave = [this] { --running_; };
  if (++running_ > kMostTrainings) {
    return base::Error(
        base::Reason::kBusy,
        absl::StrCat(kMostTrainings, " trainings are running already; try again later"));
  }

  admitted();

  const uint64_t seed = request.has_seed() ? request.seed() : system::SecretSeed();
  const learning::Exploration how = request.exploration() == v1::EXPLORATION_UNIFORM
                                        ? learning::Exploration::kUniform
                                        : learning::Exploration::kByScore;
  PlayRound play = SelfPlay(seed, how);
  std::optional<HangmanTrainer> trainer;
  if (request.game() == v1::LEARNT_GAME_HANGMAN) {
    ASSIGN_OR_RETURN(trainer,
                     HangmanTrainer::Prepare(request, catalog_, tables_.options().chooser, call));
    play = [&, &hangman = *trainer](const learning::OutcomeTable& outcomes, int first, int most) {
      return hangman.Play(outcomes, how, seed, first, most);
    };
  }
  ASSIGN_OR_RETURN(auto start, table->Read());
  TrainingRun run(*table, std::exchange(start, nullptr)->outcomes, tables_.options().max_positions);
  absl::Status status = run.Play(request.games(), play, call, [&](v1::TrainResponse point) {
    point.set_replayed(trainer && trainer->replays() && how != learning::Exploration::kUniform);
    if (trainer && request.with_standing() && point.games() == request.games()) {
      search::SearchBudget budget(pool_, [&] { return call.IsCancelled(); });
      // The training has succeeded, even if this does not.
      const auto standing =
          StandingOf(run.outcomes(), *trainer, solutions_.Of(trainer->list()), budget);
      if (standing.ok()) *point.mutable_standing() = *standing;
    }
    report(point);
  });
  status.Update(run.Save());
  return status;
}

}  // namespace hangman::guesser_service
