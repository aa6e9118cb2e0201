#include "cli_client/reports/move_prices.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"

namespace hangman::reports {
namespace {

// Less than this rounds to no points.
constexpr double kLeastShown = 0.0005;

std::string Points(double chance) {
  return std::abs(chance) < kLeastShown ? "0" : absl::StrFormat("%+.1f", 100 * chance);
}

system::Json PriceJson(const v1::MovePrice& price) {
  return {{"win_chance", price.win_chance()},
          {"cost", price.cost()},
          {"luck", price.luck()},
          {"exact", price.exact()}};
}

}  // namespace

void PrintPrices(const v1::Game& game, const v1::ReviewGameResponse& review) {
  constexpr terminal::Table::Align kLeft = terminal::Table::Align::kLeft;
  terminal::Table table(
      {{"Move"}, {"Guess", kLeft}, {"Win chance"}, {"Play"}, {"Luck"}, {"Better", kLeft}});
  for (int i = 0; const v1::Move& move : game.moves()) {
    const v1::MovePrice& price = review.steps(i).price();
    const std::string& better = review.steps(i).optimal_letter();
    table.AddRow(
        {absl::StrCat(++i), move.has_word() ? move.word() : move.letter(),
         absl::StrFormat("%s%.1f%%", price.exact() ? "" : "about ", 100 * price.win_chance()),
         Points(-price.cost()), Points(price.luck()), price.cost() >= kLeastShown ? better : ""});
  }
  table.Print();
  terminal::Say();
  terminal::Say(absl::StrCat("Win chance: with the best play, if ",
                             review.against() == v1::OPPONENT_FAMILIAR
                                 ? "common words are picked more often."
                                 : "each word is as likely as any other."));
  if (review.chooser_is_harder()) {
    terminal::Say("This chooser picks harder words than that, so its skill shows as bad luck.");
  }
  terminal::Say("Play: the points of it that the guess gave up. Luck: what the answer changed.");
}

void AddPrices(const v1::ReviewGameResponse& review, system::Json& json) {
  for (int i = 0; i + 1 < review.steps_size(); ++i) {
    json["moves"][i].update(PriceJson(review.steps(i).price()));
    json["moves"][i]["optimal_letter"] = review.steps(i).optimal_letter();
  }
  json.update(PriceJson(review.total()));
}

}  // namespace hangman::reports
