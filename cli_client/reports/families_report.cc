#include "cli_client/reports/families_report.h"

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "runtime/system/json.h"

namespace hangman::reports {
namespace {

// As many as fit beside the pattern in 80 columns.
std::string ExamplesOf(const v1::ListFamiliesResponse::Family& family) {
  std::string text;
  for (const std::string& word : family.examples()) {
    if (!text.empty() && base::Decode(absl::StrCat(family.pattern(), text, word)).size() > 52)
      break;
    absl::StrAppend(&text, text.empty() ? "" : ", ", word);
  }
  return text;
}

}  // namespace

void PrintFamilies(const v1::ListFamiliesRequest& request, const v1::ListFamiliesResponse& families,
                   int top) {
  constexpr terminal::Table::Align kLeft = terminal::Table::Align::kLeft;
  terminal::Say(absl::StrCat("The letter ", base::Quote(request.letter()), " splits ",
                             base::Counted(families.candidates(), "word"), " of ",
                             base::Quote(request.dictionary().name()), " into ",
                             base::Counted(families.family_count(), "family", "families"), "."));
  terminal::Say();
  terminal::Table table({{""}, {"Family", kLeft}, {"Words"}, {"Share"}, {"Examples", kLeft}});
  int shown = 0;
  int words_left = families.candidates();
  std::string verdict =
      request.strategy() + " is not sure to cheat, so no family is marked as kept.";
  for (const auto& family : families.families()) {
    const bool kept = family.pattern() == families.kept();
    if (kept) {
      verdict = absl::StrCat(request.strategy(), " keeps ", family.pattern(),
                             ", so the guess is a ", family.places().empty() ? "miss" : "hit",
                             " and leaves ", base::Counted(family.words(), "word"), ".");
    }
    if (shown >= top && !kept) continue;
    table.AddRow({kept ? ">" : "", family.pattern(), base::Grouped(family.words()),
                  terminal::Percent(family.words(), families.candidates()), ExamplesOf(family)});
    ++shown;
    words_left -= family.words();
  }
  table.Print();
  if (words_left > 0) {
    terminal::Say(absl::StrCat(
        "Not shown: ", base::Counted(families.family_count() - shown, "family", "families"),
        " with ", base::Counted(words_left, "word"), ". For more, give --top N."));
  }
  terminal::Say();
  terminal::Say(verdict);
  if (families.limit_reached())
    terminal::Say("Its search hit its limit, so a simpler strategy chose. Raise --search-work.");
}

void PrintFamiliesJson(const v1::ListFamiliesResponse& families) {
  system::Json json = {
      {"families", system::Json::array()},
      {"kept", families.kept().empty() ? system::Json() : system::Json(families.kept())},
      {"candidates", families.candidates()},
      {"family_count", families.family_count()},
      {"limit_reached", families.limit_reached()}};
  for (const auto& family : families.families()) {
    json["families"].push_back(
        {{"pattern", family.pattern()},
         {"words", family.words()},
         {"examples", std::vector(family.examples().begin(), family.examples().end())}});
  }
  terminal::SayJson(json);
}

}  // namespace hangman::reports
