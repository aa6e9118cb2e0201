#include "cli_client/reports/solved_length.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/reports/forced_misses.h"
#include "engine/base/text.h"
#include "engine/words/offensive.h"

namespace hangman::reports {
namespace {

constexpr size_t kWidthOfPicks = 48;
// With the bounds further apart, the mix is only the words that some early guesser lost.
constexpr double kWidestGapForPicks = 0.02;

bool IsWhole(double amount) { return amount < 1e15 && amount == std::round(amount); }

std::string Amount(double amount) {
  return IsWhole(amount) ? base::Grouped(std::llround(amount)) : absl::StrFormat("%.10g", amount);
}

system::Json AmountJson(double amount) {
  return IsWhole(amount) ? system::Json(std::llround(amount)) : system::Json(amount);
}

double WinRate(const v1::LeastLoss& loss, double lost) {
  return loss.total() > 0 ? 1 - (lost / loss.total()) : 1;
}

std::string RateBounds(double low, double high) {
  return absl::StrFormat("%.2f-%.2f%%", std::floor(low * 1e4) / 100, std::ceil(high * 1e4) / 100);
}

std::string LossText(const v1::LeastLoss& loss) {
  return loss.proven() ? Amount(loss.upper_bound())
                       : Amount(loss.lower_bound()) + "-" + Amount(loss.upper_bound());
}

std::string WinsText(const v1::LeastLoss& loss) {
  const double low = WinRate(loss, loss.upper_bound());
  if (!loss.proven()) return RateBounds(low, WinRate(loss, loss.lower_bound()));
  return low == 1 ? "100%" : absl::StrFormat("%.2f%%", std::min(100 * low, 99.99));
}

std::string PicksText(const v1::SolveResponse& solved) {
  if (solved.equilibrium().win_rate_low() == 1) return "(none is ever lost)";
  if (solved.equilibrium().win_rate_high() - solved.equilibrium().win_rate_low() >
      kWidestGapForPicks)
    return "(not known yet)";
  std::string text;
  for (const auto& pick : solved.equilibrium().picks()) {
    const std::string more = absl::StrFormat("%s%s %.1f%%", text.empty() ? "" : ", ",
                                             words::Masked(pick.word()), 100 * pick.chance());
    if (!text.empty() && base::Decode(text + more).size() > kWidthOfPicks) break;
    text += more;
  }
  return text;
}

}  // namespace

std::vector<terminal::Table::Heading> HeadingsAgainst(v1::Opponent against) {
  // The rows come one by one, so the headings leave room for them.
  if (against == v1::OPPONENT_NASH) {
    return {{"Length"},
            {"  Words"},
            {" Still found"},
            {"Best words to pick", terminal::Table::Align::kLeft}};
  }
  if (against == v1::OPPONENT_RANDOM || against == v1::OPPONENT_FAMILIAR) {
    return {{"Length"},
            {"    Words"},
            {against == v1::OPPONENT_RANDOM ? "   Words lost" : "  Weight lost"},
            {"Guesser wins"},
            {"Best letter"},
            {"Proven"}};
  }
  return {{"Length"}, {"    Words"}, {"Forced misses"}, {"Best letter"}, {"Proven"}};
}

std::vector<std::string> SolvedCells(const v1::SolveResponse& solved) {
  const std::string length = absl::StrCat(solved.length());
  const std::string words = base::Grouped(solved.words());
  if (solved.has_equilibrium())
    return {length, words, WinRateText(solved.equilibrium()), PicksText(solved)};
  if (solved.has_least_loss()) {
    const v1::LeastLoss& loss = solved.least_loss();
    return {length,         words,         LossText(loss),
            WinsText(loss), loss.letter(), loss.proven() ? "yes" : "no"};
  }
  const v1::ForcedMisses& forced = solved.forced_misses();
  return {length, words, ForcedMissesText(forced), forced.letter(), forced.proven() ? "yes" : "no"};
}

std::vector<std::string> NotesAgainst(v1::Opponent against,
                                      const std::map<int, v1::SolveResponse>& solved) {
  if (against == v1::OPPONENT_NASH) {
    return {"", "Still found: how often a perfect guesser finds the word, if it knows your habits.",
            "Pick each word as often as shown, and no guesser does better. --json lists the",
            "whole mix. A word that you pick more often than that becomes easier to find."};
  }
  if (solved.size() < 2 || !solved.begin()->second.has_least_loss()) return {};
  v1::LeastLoss all;
  all.set_proven(true);
  for (const auto& [length, row] : solved) {
    all.set_lower_bound(all.lower_bound() + row.least_loss().lower_bound());
    all.set_upper_bound(all.upper_bound() + row.least_loss().upper_bound());
    all.set_total(all.total() + row.least_loss().total());
    all.set_proven(all.proven() && row.least_loss().proven());
  }
  return {"",
          absl::StrCat("In all, the best guesser loses ",
                       against == v1::OPPONENT_RANDOM ? "" : "a weight of ", LossText(all), " of ",
                       Amount(all.total()), against == v1::OPPONENT_RANDOM ? " words" : "",
                       ", and wins ", WinsText(all), ".")};
}

system::Json SolvedJson(const v1::SolveResponse& solved) {
  system::Json row = {{"length", solved.length()}, {"words", solved.words()}};
  if (solved.has_equilibrium()) {
    row["win_rate_low"] = solved.equilibrium().win_rate_low();
    row["win_rate_high"] = solved.equilibrium().win_rate_high();
    row["limit_reached"] = !solved.limits().empty();
    row["picks"] = system::Json::array();
    for (const auto& pick : solved.equilibrium().picks())
      row["picks"].push_back({{"word", pick.word()}, {"chance", pick.chance()}});
  } else if (solved.has_least_loss()) {
    const v1::LeastLoss& loss = solved.least_loss();
    row["lost"] = AmountJson(loss.upper_bound());
    row["win_rate"] = WinRate(loss, loss.upper_bound());
    row["letter"] = loss.letter();
    row["proven"] = loss.proven();
    row["lower_bound"] = AmountJson(loss.lower_bound());
    row["upper_bound"] = AmountJson(loss.upper_bound());
  } else {
    AddForcedMisses(solved.forced_misses(), row);
    row["letter"] = solved.forced_misses().letter();
  }
  return row;
}

std::string WinRateText(const v1::Equilibrium& equilibrium) {
  return equilibrium.win_rate_low() == 1
             ? "100%"
             : RateBounds(equilibrium.win_rate_low(), equilibrium.win_rate_high());
}

}  // namespace hangman::reports
