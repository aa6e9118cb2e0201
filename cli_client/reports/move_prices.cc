#include "cli_client/reports/move_prices.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/api/review.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "cli_client/terminal/table.h"
#include "engine/strategies/registry.h"

namespace hangman::reports {
namespace {

// Less than this rounds to no points.
constexpr double kLeastShown = 0.0005;

std::string Points(double chance) {
  return std::abs(chance) < kLeastShown ? "0" : absl::StrFormat("%+.1f", 100 * chance);
}

MovePrice Total(const std::vector<MovePrice>& prices) {
  MovePrice total = {.chance = prices.front().chance, .exact = true};
  for (const MovePrice& price : prices) {
    total.cost += price.cost;
    total.luck += price.luck;
    total.exact = total.exact && price.exact;
  }
  return total;
}

std::string SumUp(const v1::ReviewGameResponse& review, const std::vector<MovePrice>& prices) {
  const MovePrice total = Total(prices);
  const char* const about = total.exact ? "" : "about ";
  std::string text =
      absl::StrFormat("The guesser began with %s%.1f%%. ", about, 100 * total.chance);
  const auto worst = std::ranges::max_element(prices, {}, &MovePrice::cost);
  absl::StrAppend(
      &text, worst->cost < kLeastShown
                 ? "No guess gave anything up"
                 : absl::StrFormat("Its play gave up %s%.1f points, most of all at move %d", about,
                                   100 * total.cost, worst - prices.begin() + 1));
  absl::StrAppend(
      &text, std::abs(total.luck) < kLeastShown
                 ? ", and luck changed nothing."
                 : absl::StrFormat(", and luck %s %s%.1f.", total.luck < 0 ? "took" : "gave it",
                                   about, 100 * std::abs(total.luck)));
  if (const auto& last = *review.steps().rbegin(); last.has_win_chance()) {
    absl::StrAppendFormat(&text, " It stopped with %.1f%% left.",
                          100 * last.win_chance().at_least());
  }
  return text;
}

}  // namespace

std::vector<MovePrice> PricesOf(const v1::Game& game, const v1::ReviewGameResponse& review) {
  std::vector<MovePrice> prices;
  for (int i = 0; i < game.moves_size(); ++i) {
    const auto& step = review.steps(i);
    const auto& next = review.steps(i + 1);
    const bool won = next.position().pattern().find('-') == std::string::npos;
    const bool ended = won || next.position().misses_left() == 0;
    if (!step.has_win_chance_after_move() || !(ended || next.has_win_chance())) return {};
    const double after = step.win_chance_after_move().at_least();
    prices.push_back({.chance = step.win_chance().at_least(),
                      .cost = step.win_chance().at_least() - after,
                      .luck = (won ? 1 : next.win_chance().at_least()) - after,
                      .exact = step.win_chance().exact() && step.win_chance_after_move().exact() &&
                               (ended || next.win_chance().exact())});
  }
  return prices;
}

void PrintPrices(const v1::Game& game, const v1::ReviewGameResponse& review,
                 const std::vector<MovePrice>& prices) {
  constexpr terminal::Table::Align kLeft = terminal::Table::Align::kLeft;
  terminal::Table table(
      {{"Move"}, {"Guess", kLeft}, {"Win chance"}, {"Play"}, {"Luck"}, {"Better", kLeft}});
  for (int i = 0; const MovePrice& price : prices) {
    const v1::Move& move = game.moves(i);
    const std::string& better = review.steps(i).optimal_letter();
    table.AddRow({absl::StrCat(++i), move.has_word() ? move.word() : move.letter(),
                  absl::StrFormat("%s%.1f%%", price.exact ? "" : "about ", 100 * price.chance),
                  Points(-price.cost), Points(price.luck),
                  price.cost >= kLeastShown ? better : ""});
  }
  table.Print();
  terminal::Say();
  terminal::Say(absl::StrCat("Win chance: with the best play, if ",
                             api::OpponentIn(game) == v1::OPPONENT_FAMILIAR
                                 ? "common words are picked more often."
                                 : "each word is as likely as any other."));
  if (const auto chooser = strategies::MakeChooser(game.strategy());
      chooser.ok() && chooser->honesty == strategies::Honesty::kHonest && !chooser->easy) {
    terminal::Say("This chooser picks harder words than that, so its skill shows as bad luck.");
  }
  terminal::Say("Play: the points of it that the guess gave up. Luck: what the answer changed.");
  terminal::SayEach(terminal::Wrap(SumUp(review, prices), 80));
}

void AddPrices(const v1::ReviewGameResponse& review, const std::vector<MovePrice>& prices,
               system::Json& json) {
  for (int i = 0; const MovePrice& price : prices) {
    json["moves"][i].update({{"win_chance", price.chance},
                             {"cost", price.cost},
                             {"luck", price.luck},
                             {"exact", price.exact},
                             {"optimal_letter", review.steps(i).optimal_letter()}});
    ++i;
  }
  const MovePrice total = Total(prices);
  json.update({{"win_chance", total.chance},
               {"cost", total.cost},
               {"luck", total.luck},
               {"exact", total.exact}});
}

}  // namespace hangman::reports
