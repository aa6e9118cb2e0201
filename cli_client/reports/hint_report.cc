#include "cli_client/reports/hint_report.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/reports/letter_shades.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "runtime/system/json.h"

namespace hangman::reports {
namespace {

constexpr int kLettersShown = 10;

void PrintLetters(const v1::GetGuessResponse& hint, bool learnt) {
  const bool counted = hint.candidates() > 0;
  terminal::Table table({{"Letter", terminal::Table::Align::kLeft},
                         {counted ? "Words with it" : ""},
                         {counted ? "Share" : "Chance"},
                         {learnt ? "Score" : ""}});
  for (int shown = 0; const auto& ranked : hint.letters()) {
    if (((counted && !learnt) ? ranked.words() : ranked.score()) == 0 || ++shown > kLettersShown)
      continue;
    table.AddRow({ranked.letter(), counted ? base::Grouped(ranked.words()) : "",
                  counted ? terminal::Percent(ranked.words(), hint.candidates())
                          : absl::StrFormat("%.1f%%", 100 * ranked.score()),
                  learnt ? absl::StrFormat("%.3f", ranked.score()) : ""});
  }
  table.Print();
}

}  // namespace

std::vector<std::string> DescribeHint(const v1::GetGuessRequest& request,
                                      const v1::GetGuessResponse& hint) {
  const std::string& adviser = hint.turned_to().empty() ? request.strategy() : hint.turned_to();
  std::vector<std::string> sentences = {
      absl::StrCat("Guess ", base::Quote(hint.letter()), ", says ", adviser, "."),
      absl::StrCat(hint.candidates() == 0 ? "No word" : base::Counted(hint.candidates(), "word"),
                   " of ", base::Quote(request.dictionary().name()),
                   hint.candidates() > 1 ? " fit " : " fits ", request.position().pattern())};
  if (!hint.turned_to().empty()) {
    absl::StrAppend(&sentences.back(), ", so ", request.strategy(), " turned to ", adviser);
  }
  sentences.back() += ".";
  if (hint.has_forced_win()) {
    sentences.push_back(absl::StrCat(
        "With ", base::Counted(request.position().misses_left(), "miss", "misses"), " left, ",
        hint.forced_win() ? "this guess is proven to win, whichever it is."
                          : "no guess is sure to win."));
  }
  if (hint.limit_reached()) {
    sentences.emplace_back("The search hit its limit, so there may be a better guess.");
  }
  return sentences;
}

void PrintHint(const v1::GetGuessRequest& request, const v1::GetGuessResponse& hint, bool learns) {
  terminal::SayEach(DescribeHint(request, hint));
  if (!hint.words().empty())
    terminal::SayEach(terminal::Wrap("Candidates: " + absl::StrJoin(hint.words(), ", "), 80));
  // Without a candidate, a guesser that goes by the list alone has nothing to rank by.
  if (hint.letters().empty() || (hint.candidates() == 0 && hint.letters(0).score() == 0)) return;
  const bool learnt = learns && hint.turned_to().empty();
  terminal::Say();
  PrintLetters(hint, learnt);
  terminal::Say();
  terminal::Say(learnt ? "By what it has learnt (+ is above the average score, - below):"
                       : "All letters (+ is likelier than the average letter, - less likely):");
  terminal::SayLines(ListShades(learnt ? ShadeByScore(hint) : ShadeByHits(hint)));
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
  json["letters"] = system::Json::array();
  for (const auto& ranked : hint.letters()) {
    json["letters"].push_back(
        {{"letter", ranked.letter()}, {"words", ranked.words()}, {"score", ranked.score()}});
  }
  terminal::SayJson(json);
}

}  // namespace hangman::reports
