#include "cli_client/reports/review_report.h"

#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/reports/forced_misses.h"
#include "cli_client/reports/move_prices.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "runtime/rpc/labels.h"

namespace hangman::reports {
namespace {

using Step = v1::ReviewGameResponse::Step;

const std::string& GuessOf(const v1::Move& move) {
  return move.has_word() ? move.word() : move.letter();
}

const char* OutcomeName(const v1::Game& game) {
  return game.status() == v1::GAME_STATUS_WON ? "won" : "lost";
}

system::Json ReviewJson(const v1::Game& game, const v1::ReviewGameResponse& review) {
  system::Json moves = system::Json::array();
  system::Json thrown_away_at;
  for (int i = 0; i < game.moves_size(); ++i) {
    const Step& step = review.steps(i);
    system::Json move = {
        {"move", i + 1},
        {"pattern", step.position().pattern()},
        {"misses_left", step.position().misses_left()},
        {"candidates", step.candidates()},
        {"guess", GuessOf(game.moves(i))},
        {"revealed", game.moves(i).places_size()},
        {"winning", step.has_winning() ? system::Json(step.winning()) : system::Json()},
        {"thrown_away", step.thrown_away()}};
    if (step.has_forced_misses()) {
      AddForcedMisses(step.forced_misses(), move);
      move["best_letter"] = step.best_letter();
    }
    if (game.cheated()) {
      move["word_before"] = review.steps(i).first_candidate();
      move["word_after"] = review.steps(i + 1).first_candidate();
    }
    if (step.thrown_away()) thrown_away_at = i + 1;
    moves.push_back(move);
  }
  return {{"game", game.id()},
          {"chooser", game.strategy()},
          {"word", game.word()},
          {"status", game.word().empty() ? "forfeited" : OutcomeName(game)},
          {"cheated", game.cheated()},
          {"thrown_away_at", thrown_away_at},
          {"moves", moves}};
}

void PrintMoves(const v1::Game& game, const v1::ReviewGameResponse& review) {
  constexpr terminal::Table::Align kLeft = terminal::Table::Align::kLeft;
  terminal::Table table({{"Move"},
                         {"Board", kLeft},
                         {"Words"},
                         {"Misses left"},
                         {"Forced"},
                         {"Guess", kLeft},
                         {"Best", kLeft},
                         {game.cheated() ? "Word moved to" : "", kLeft}});
  for (int i = 0; i < game.moves_size(); ++i) {
    const Step& step = review.steps(i);
    const v1::Move& move = game.moves(i);
    const std::string& next_word = review.steps(i + 1).first_candidate();
    table.AddRow(
        {absl::StrCat(step.thrown_away() ? "! " : "", i + 1), step.position().pattern(),
         base::Grouped(step.candidates()), absl::StrCat(step.position().misses_left()),
         step.has_forced_misses() ? ForcedMissesText(step.forced_misses()) : "?",
         GuessOf(move) + (move.places().empty() ? " miss" : " hit"), step.best_letter(),
         game.cheated() && next_word != review.steps(i).first_candidate() ? next_word : ""});
  }
  table.Print();
}

void PrintVerdict(const v1::Game& game, const v1::ReviewGameResponse& review) {
  bool ever_winning = false;
  bool all_known = true;
  for (int i = 0; i < game.moves_size(); ++i) {
    const Step& step = review.steps(i);
    if (step.winning() && !ever_winning) {
      terminal::Say(i == 0 ? "A win could be forced from the start."
                           : absl::StrCat("A win could be forced from move ", i + 1, "."));
    }
    if (step.thrown_away()) {
      terminal::Say(absl::StrCat(
          "Move ", i + 1, " threw the win away: ", base::Quote(step.best_letter()),
          " would have kept it, and ", base::Quote(GuessOf(game.moves(i))), " did not."));
    }
    ever_winning = ever_winning || step.winning();
    all_known = all_known && step.has_winning();
  }
  if (game.resigned() && review.steps().rbegin()->winning()) {
    terminal::Say(absl::StrCat(
        "The resignation threw a win away: ", base::Quote(review.steps().rbegin()->best_letter()),
        " would have kept it."));
  } else if (!all_known) {
    terminal::Say(
        "Some moves could not be judged: no word of the list fitted, or a search hit its limit.");
  } else if (!ever_winning) {
    terminal::Say(game.status() == v1::GAME_STATUS_WON
                      ? "At no point could a win be forced: this one took some luck."
                      : "At no point could a win be forced.");
  }
}

}  // namespace

void PrintJournalHeading(const referee::JournalEntry& entry) {
  terminal::Say(absl::StrCat("Game ", entry.number, ": ", entry.pairing.chooser, " against ",
                             entry.pairing.guesser));
  if (entry.result.forfeited()) terminal::Say(referee::DescribeForfeit(entry.result));
}

void PrintReview(const v1::Game& game, const v1::ReviewGameResponse& review) {
  if (!game.word().empty()) {
    terminal::Say(absl::StrCat("The guesser ", OutcomeName(game), " against ",
                               game.label() == rpc::kFriendLabel ? "a friend" : game.strategy(),
                               game.played_as().empty() ? "" : ", which was ", game.played_as(),
                               ". The word was ", base::Quote(game.safe_word()), "."));
  }
  if (game.settled_at_turn() > 0) {
    terminal::Say(absl::StrCat("The chooser settled on that word before move ",
                               game.settled_at_turn(), ", to give the clue."));
  } else if (game.cheated()) {
    terminal::Say(absl::StrCat("The chooser was bound to no word. Its first in line was ",
                               base::Quote(review.steps(0).first_candidate()), "."));
  }
  if (const std::string& category = game.hint_dictionary().category(); !category.empty())
    terminal::Say("Only the words of the category " + base::Quote(category) + " count here.");
  if (!game.moves().empty()) {
    terminal::Say();
    PrintMoves(game, review);
    terminal::Say();
    terminal::Say("Forced: the misses that a perfect chooser can force from there.");
    terminal::Say("Best: the guess against such a chooser.");
  }
  PrintVerdict(game, review);
  if (review.has_total()) {
    terminal::Say();
    PrintPrices(game, review);
  }
}

void PrintReviewJson(const v1::Game& game, const v1::ReviewGameResponse& review) {
  system::Json json = ReviewJson(game, review);
  if (review.has_total()) AddPrices(review, json);
  terminal::SayJson(json);
}

}  // namespace hangman::reports
