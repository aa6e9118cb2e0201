#include "cli_client/reports/review_report.h"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/reports/forced_misses.h"
#include "cli_client/reports/move_prices.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "runtime/rpc/labels.h"

namespace hangman::reports {
namespace {

using Step = v1::ReviewGameResponse::Step;

constexpr int kReviewColumns = 80;
constexpr int kReviewRows = 24;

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

// The word that a cheat would name after a move. Empty if that move did not change it.
std::string WordMovedTo(const v1::ReviewGameResponse& review, int move) {
  const std::string& word = review.steps(move + 1).first_candidate();
  return word == review.steps(move).first_candidate() ? "" : word;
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
    table.AddRow({absl::StrCat(step.thrown_away() ? "! " : "", i + 1), step.position().pattern(),
                  base::Grouped(step.candidates()), absl::StrCat(step.position().misses_left()),
                  step.has_forced_misses() ? ForcedMissesText(step.forced_misses()) : "?",
                  GuessOf(move) + (move.places().empty() ? " miss" : " hit"), step.best_letter(),
                  game.cheated() ? WordMovedTo(review, i) : ""});
  }
  table.Print();
}

std::vector<std::string> Opening(const v1::Game& game, const v1::ReviewGameResponse& review) {
  std::vector<std::string> sentences;
  if (!game.word().empty()) {
    sentences.push_back(
        absl::StrCat("The guesser ", OutcomeName(game), " against ",
                     game.label() == rpc::kFriendLabel ? "a friend" : game.strategy(),
                     game.played_as().empty() ? "" : ", which was ", game.played_as(),
                     ". The word was ", base::Quote(game.safe_word()), "."));
  }
  for (const v1::Sentence& sentence : review.summary()) sentences.push_back(sentence.text());
  std::vector<std::string> lines;
  for (const std::string& sentence : sentences)
    std::ranges::copy(terminal::Wrap(sentence, kReviewColumns), std::back_inserter(lines));
  return lines;
}

// How a game stood before a move, and the better guess if there was one.
using Judgement = std::pair<std::string, std::string>;

Judgement ByChance(const Step& step) {
  const v1::MovePrice& price = step.price();
  constexpr double kLeastCost = 0.005;  // Less rounds to no change.
  return {absl::StrFormat("%s%.0f%%", price.exact() ? "" : "about ", 100 * price.win_chance()),
          price.cost() >= kLeastCost ? step.optimal_letter() : ""};
}

Judgement ByCertainty(const Step& step) {
  if (!step.has_winning()) return {"?", ""};
  return {step.winning() ? "yes" : "no", step.thrown_away() ? step.best_letter() : ""};
}

// The moves from `first` up to `end`, counted from 0.
void PrintBriefMoves(const v1::Game& game, const v1::ReviewGameResponse& review, int first,
                     int end) {
  constexpr terminal::Table::Align kLeft = terminal::Table::Align::kLeft;
  constexpr int kWidestBoard = 28;
  const bool has_room = terminal::Columns(game.position().pattern()) <= kWidestBoard;
  const bool shows_dodges =
      game.cheated() && 2 * terminal::Columns(game.position().pattern()) <= kWidestBoard;
  terminal::Table table({{"Move"},
                         {has_room ? "Board" : "", kLeft},
                         {"Words"},
                         {"Guess", kLeft},
                         {review.has_total() ? "Win chance" : "Sure win"},
                         {"Better", kLeft},
                         {shows_dodges ? "Word moved to" : "", kLeft}});
  for (int i = first; i < end; ++i) {
    const Step& step = review.steps(i);
    const v1::Move& move = game.moves(i);
    const auto [standing, better] = review.has_total() ? ByChance(step) : ByCertainty(step);
    table.AddRow(
        {absl::StrCat(i + 1 == review.costliest_move() ? "! " : "", i + 1),
         has_room ? step.position().pattern() : "", base::Grouped(step.candidates()),
         (move.has_word() ? "word" : move.letter()) + (move.places().empty() ? " miss" : " hit"),
         standing, better, shows_dodges ? WordMovedTo(review, i) : ""});
  }
  table.Print();
}

}  // namespace

void PrintJournalHeading(const referee::JournalEntry& entry) {
  terminal::Say(absl::StrCat("Game ", entry.number, ": ", entry.pairing.chooser, " against ",
                             entry.pairing.guesser));
  if (entry.result.forfeited()) terminal::Say(referee::DescribeForfeit(entry.result));
}

void PrintReview(const v1::Game& game, const v1::ReviewGameResponse& review) {
  const std::vector<std::string> opening = Opening(game, review);
  terminal::SayEach(opening);
  if (game.moves().empty()) return;
  // The others are a blank line, the table's heading, the last line, and two for the next prompt.
  const int rows =
      std::clamp(kReviewRows - static_cast<int>(opening.size()) - 5, 1, game.moves_size());
  const int middle = review.costliest_move() > 0 ? review.costliest_move() : game.moves_size();
  const int first = std::clamp(middle - 1 - (rows / 2), 0, game.moves_size() - rows);
  terminal::Say();
  PrintBriefMoves(game, review, first, first + rows);
  terminal::Say(absl::StrCat("Add --full to \"hangman review\" for every ",
                             rows < game.moves_size() ? "move and " : "", "figure."));
}

void PrintFullReview(const v1::Game& game, const v1::ReviewGameResponse& review) {
  terminal::SayEach(Opening(game, review));
  if (game.settled_at_turn() > 0) {
    terminal::Say(absl::StrCat("The chooser settled on that word before move ",
                               game.settled_at_turn(), ", to give the clue."));
  } else if (game.cheated()) {
    terminal::Say(absl::StrCat("The chooser was bound to no word. Its first in line was ",
                               base::Quote(review.steps(0).first_candidate()), "."));
  }
  if (!game.moves().empty()) {
    terminal::Say();
    PrintMoves(game, review);
    terminal::Say();
    terminal::Say("Forced: the misses that a perfect chooser can force from there.");
    terminal::Say("Best: the guess against such a chooser.");
  }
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
