#include "cli_client/reports/hint_report.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/reports/letter_shades.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/system/json.h"

namespace hangman::reports {
namespace {

constexpr int kLettersShown = 10;
constexpr double kLetterChanceShown = 0.01;
constexpr double kUnlistedChanceShown = 0.05;

// "37%", and never a rounded 0 or 100.
std::string Chance(double chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance >= 0.995 && chance < 1) return ">99%";
  return absl::StrFormat("%.0f%%", 100 * chance);
}

void PrintWords(const v1::GetGuessResponse& hint) {
  if (!hint.likeliest().empty()) {
    terminal::Table table(
        {{IsPhrase(hint) ? "Likeliest phrases" : "Likeliest words", terminal::Table::Align::kLeft},
         {"Chance"}});
    for (const auto& likely : hint.likeliest())
      table.AddRow({likely.spelling(), Chance(likely.chance())});
    if (hint.unlisted_chance() >= kUnlistedChanceShown)
      table.AddRow({"(not in the list)", Chance(hint.unlisted_chance())});
    table.Print();
  } else if (!hint.words().empty()) {  // From a guesser that knows no chances.
    terminal::SayEach(terminal::Wrap("Candidates: " + absl::StrJoin(hint.words(), ", "), 80));
  }
  if (hint.withheld() > 0) {
    terminal::Say(absl::StrCat("Left out: ", base::Counted(hint.withheld(), "offensive word"),
                               ". To see all, add --offensive."));
  }
  if (!hint.likeliest().empty() || !hint.words().empty() || hint.withheld() > 0) terminal::Say();
}

std::string DescribeCandidates(const v1::GetGuessRequest& request,
                               const v1::GetGuessResponse& hint) {
  const v1::DictionaryRef& list = request.dictionary();
  std::string sentence =
      absl::StrCat(hint.candidates() == 0 ? "No word" : base::Counted(hint.candidates(), "word"),
                   list.category().empty() ? " of " + base::Quote(list.name())
                                           : " in the category " + base::Quote(list.category()),
                   hint.candidates() > 1 ? " fit " : " fits ", hint.position().pattern());
  if (!hint.turned_to().empty())
    absl::StrAppend(&sentence, ", so ", request.strategy(), " turned to ", hint.turned_to());
  return sentence + ".";
}

// A guesser that gives no chance for a letter has its holders, or else a score that is one.
double ChanceOf(const v1::GetGuessResponse::RankedLetter& ranked, int candidates) {
  if (ranked.chance() > 0) return ranked.chance();
  return candidates > 0 ? static_cast<double>(ranked.words()) / candidates : ranked.score();
}

std::string WinText(const v1::GetGuessResponse::RankedLetter& ranked) {
  if (!ranked.has_win_chance()) return "";
  const double chance = ranked.win_chance().at_least();
  if (ranked.win_chance().exact() && chance > 0 && chance < 0.001) return "<0.1%";
  if (ranked.win_chance().exact())
    return chance == 1 ? "100%" : absl::StrFormat("%.1f%%", std::min(100 * chance, 99.9));
  return absl::StrFormat("at least %.1f%%", std::floor(1000 * chance) / 10);
}

bool InHurry(const v1::GetGuessRequest& request) {
  return request.win_chance_steps() > 0 &&
         request.win_chance_steps() < std::numeric_limits<int64_t>::max();
}

std::vector<std::string> ExplainWins(const v1::GetGuessRequest& request,
                                     const v1::GetGuessResponse& hint) {
  bool any = false;
  bool exact = true;
  for (const auto& ranked : hint.letters()) {
    any = any || ranked.has_win_chance();
    exact = exact && (!ranked.has_win_chance() || ranked.win_chance().exact());
  }
  if (!any) return {};
  return {"Then wins: the chance with the best play after it, if the word is in the list.",
          exact ? "These are exact."
                : absl::StrCat("Not all are exact; ", InHurry(request)
                                                          ? "--exact takes the time for that."
                                                          : "raise --search-work.")};
}

void PrintLetters(const v1::GetGuessResponse& hint, bool learnt, bool priced) {
  const bool counted = hint.candidates() > 0;
  terminal::Table table({{"Letter", terminal::Table::Align::kLeft},
                         {"Chance"},
                         {counted ? "Words with it" : ""},
                         {learnt ? "Score" : ""},
                         {priced ? "Then wins" : ""}});
  for (int shown = 0; const auto& ranked : hint.letters()) {
    const double chance = ChanceOf(ranked, hint.candidates());
    const bool matters =
        learnt ? ranked.score() > 0 : ranked.words() > 0 || chance >= kLetterChanceShown;
    if (!matters || ++shown > kLettersShown) continue;
    table.AddRow({ranked.letter(), Chance(chance), counted ? base::Grouped(ranked.words()) : "",
                  learnt ? absl::StrFormat("%.3f", ranked.score()) : "", WinText(ranked)});
  }
  table.Print();
}

}  // namespace

bool IsPhrase(const v1::GetGuessResponse& hint) {
  return hint.board().find_first_of(" -'") != std::string::npos;
}

std::vector<std::string> DescribeHint(const v1::GetGuessRequest& request,
                                      const v1::GetGuessResponse& hint) {
  const std::string& adviser = hint.turned_to().empty() ? request.strategy() : hint.turned_to();
  std::vector<std::string> sentences = {"Guess " + base::Quote(hint.letter())};
  if (!hint.letters().empty() && hint.letters(0).chance() > 0) {
    absl::StrAppend(&sentences.back(), " (", Chance(hint.letters(0).chance()), " chance)");
  }
  // A phrase's letter is no one strategy's choice.
  if (adviser != strategies::kAdvisingGuesser && !IsPhrase(hint))
    absl::StrAppend(&sentences.back(), ", says ", adviser);
  sentences.back() += ".";
  if (!IsPhrase(hint)) sentences.push_back(DescribeCandidates(request, hint));
  if (hint.has_forced_win()) {
    sentences.push_back(absl::StrCat(
        "With ", base::Counted(hint.position().misses_left(), "miss", "misses"), " left, ",
        hint.forced_win() ? "this guess is proven to win, whichever it is."
                          : "no guess is sure to win."));
  }
  if (hint.limit_reached()) {
    sentences.emplace_back(
        "The search hit its limit, so there may be a better guess. Raise --search-work.");
  }
  return sentences;
}

void PrintHint(const v1::GetGuessRequest& request, const v1::GetGuessResponse& hint, bool learns) {
  PrintWords(hint);
  terminal::SayEach(DescribeHint(request, hint));
  if (IsPhrase(hint)) terminal::Say("The board was read as " + base::Quote(hint.board()) + ".");
  // Without a candidate, a guesser that goes by the list alone has nothing to rank by.
  if (hint.letters().empty() || (hint.candidates() == 0 && hint.letters(0).score() == 0)) return;
  const bool learnt = learns && hint.turned_to().empty();
  terminal::Say();
  const std::vector<std::string> wins = ExplainWins(request, hint);
  PrintLetters(hint, learnt, !wins.empty());
  terminal::SayEach(wins);
  if (wins.empty() && InHurry(request) && hint.candidates() > 0 && !IsPhrase(hint))
    terminal::Say("For each letter's chance of winning, which takes longer here, add --exact.");
  terminal::Say();
  terminal::Say(learnt ? "By what it has learnt (+ is above the average score, - below):"
                       : "All letters (+ is likelier than the average letter, - less likely):");
  terminal::SayLines(ListShades(learnt ? ShadeByScore(hint) : ShadeByChance(hint)));
}

void PrintHintJson(const v1::GetGuessResponse& hint) {
  system::Json json;
  json["letter"] = hint.letter();
  json["candidates"] = hint.candidates();
  json["proven"] = hint.proven();
  json["forced_win"] = hint.has_forced_win() ? system::Json(hint.forced_win()) : system::Json();
  json["limit_reached"] = hint.limit_reached();
  json["turned_to"] = hint.turned_to().empty() ? system::Json() : system::Json(hint.turned_to());
  json["words"] = std::vector(hint.words().begin(), hint.words().end());
  json["likeliest"] = system::Json::array();
  for (const auto& likely : hint.likeliest())
    json["likeliest"].push_back({{"word", likely.word()}, {"chance", likely.chance()}});
  json["withheld"] = hint.withheld();
  json["unlisted_chance"] =
      hint.has_unlisted_chance() ? system::Json(hint.unlisted_chance()) : system::Json();
  json["letters"] = system::Json::array();
  for (const auto& ranked : hint.letters()) {
    json["letters"].push_back(
        {{"letter", ranked.letter()},
         {"words", ranked.words()},
         {"score", ranked.score()},
         {"chance", ChanceOf(ranked, hint.candidates())},
         {"win_chance",
          ranked.has_win_chance() ? system::Json(ranked.win_chance().at_least()) : system::Json()},
         {"win_chance_exact", ranked.win_chance().exact()}});
  }
  terminal::SayJson(json);
}

}  // namespace hangman::reports
