#include "cli_client/reports/training_report.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/curve.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"

namespace hangman::reports {
namespace {

bool IsHangman(const v1::TrainRequest& request) {
  return request.game() == v1::LEARNT_GAME_HANGMAN;
}

// Against itself the learner cannot win more often, but it can draw more often.
int64_t Successes(const v1::TrainRequest& request, const v1::TrainResponse& point) {
  return IsHangman(request) ? point.wins() : point.draws();
}

int64_t GamesAt(const v1::TrainResponse& point) {
  return int64_t{point.wins()} + point.losses() + point.draws();
}

v1::TrainResponse LastPoint(std::span<const v1::TrainResponse> curve) {
  return curve.empty() ? v1::TrainResponse() : curve.back();
}

void PrintStanding(const v1::LearnerStanding& standing) {
  const char* const at_least = standing.optimal_exact() ? "" : "at least ";
  terminal::Say(absl::StrCat("Of the ", base::Counted(standing.words(), "word"), " it now wins ",
                             base::Grouped(standing.learner()), ". Untrained, it wins ",
                             base::Grouped(standing.untrained()), "."));
  terminal::Say(absl::StrCat("The best guesser, optimal, wins ", at_least,
                             base::Grouped(standing.optimal()), ": that is ", at_least,
                             base::Grouped(standing.optimal() - standing.learner()), " more."));
}

system::Json StandingJson(const v1::TrainResponse& last) {
  if (!last.has_standing()) return nullptr;
  const v1::LearnerStanding& standing = last.standing();
  return {{"words", standing.words()},
          {"learner", standing.learner()},
          {"untrained", standing.untrained()},
          {"optimal", standing.optimal()},
          {"optimal_exact", standing.optimal_exact()}};
}

}  // namespace

std::string DescribePoint(const v1::TrainRequest& request, const v1::TrainResponse& point) {
  return terminal::Percent(Successes(request, point), GamesAt(point)) +
         (IsHangman(request) ? " won" : " drawn");
}

void PrintTraining(const v1::TrainRequest& request, std::span<const v1::TrainResponse> curve) {
  const v1::TrainResponse last = LastPoint(curve);
  if (!curve.empty()) {
    std::vector<double> shares;
    for (const v1::TrainResponse& point : curve) {
      const auto games = static_cast<double>(std::max<int64_t>(GamesAt(point), 1));
      shares.push_back(std::clamp(static_cast<double>(Successes(request, point)) / games, 0., 1.));
    }
    terminal::Say(IsHangman(request) ? "Training games won against " + request.chooser() + ":"
                                     : "Training games drawn against itself:");
    terminal::SayLines(terminal::DrawCurve(shares, base::Counted(last.games(), "game")));
    if (!last.replayed())
      terminal::Say("In training it tries moves at random, so it plays better than this.");
    terminal::Say(absl::StrCat("The table has ", base::Counted(last.positions(), "position"),
                               ". Seed: ", request.seed()));
  }
  if (last.has_standing()) PrintStanding(last.standing());
  if (last.games() < request.games())
    terminal::Say("It stopped early. What it had learnt is kept.");
  if (last.full())
    terminal::Warn("the table is full, so new positions were passed over; reset it to start again");
}

void PrintTrainingJson(const v1::TrainRequest& request, std::span<const v1::TrainResponse> curve) {
  const v1::TrainResponse last = LastPoint(curve);
  system::Json points = system::Json::array();
  for (const v1::TrainResponse& point : curve) {
    points.push_back({{"games", point.games()},
                      {"wins", point.wins()},
                      {"losses", point.losses()},
                      {"draws", point.draws()},
                      {"positions", point.positions()}});
  }
  terminal::SayJson({{"seed", request.seed()},
                     {"games", last.games()},
                     {"positions", last.positions()},
                     {"full", last.full()},
                     {"stopped", last.games() < request.games()},
                     {"curve", points},
                     {"standing", StandingJson(last)}});
}

}  // namespace hangman::reports
