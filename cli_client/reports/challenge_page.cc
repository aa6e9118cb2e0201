#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/reports/challenge_report.h"
#include "cli_client/reports/html.h"

namespace hangman::reports {
namespace {

constexpr const char* kChallengeStyle = R"(
body { font: 16px/1.4 system-ui, sans-serif; margin: 1.5em; color: #222; background: #fff; }
h1 { font-size: 1.4em; }
h2 { font-size: 1.15em; margin-top: 1.6em; }
table { border-collapse: collapse; print-color-adjust: exact; }
th, td { border: 1px solid #bbb; padding: .25em .55em; text-align: center; }
th[scope=row] { text-align: left; white-space: nowrap; }
thead th { vertical-align: bottom; background: #f2f2f2; }
.word { writing-mode: vertical-rl; transform: rotate(180deg); white-space: nowrap; }
.won { background: #d8f0d8; }
.lost { background: #f7d4d0; font-weight: bold; }
)";

const char* ClassOf(const std::optional<ChallengeGrid::Played>& game) {
  if (!game || !game->finished()) return "open";
  return game->won() ? "won" : "lost";
}

std::string PlayersHtml(const ChallengeGrid& grid) {
  std::string html =
      absl::StrCat("<h2>Players</h2>\n<p>", grid.Legend(),
                   "</p>\n<table id=\"players\">\n<thead><tr><th>Player</th><th>Found</th>");
  for (const ChallengeGrid::Word& word : grid.words)
    absl::StrAppend(&html, "<th><span class=\"word\">", HtmlText(word.text), "</span></th>");
  html += "</tr></thead>\n";
  for (const ChallengeGrid::Player& player : grid.players) {
    absl::StrAppend(&html, "<tr><th scope=\"row\">", HtmlText(player.name), "</th><td>",
                    player.found, "&nbsp;of&nbsp;", player.finished, "</td>");
    for (const auto& game : player.games)
      absl::StrAppend(&html, "<td class=\"", ClassOf(game), "\">", MarkOf(game), "</td>");
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

std::string HardestHtml(const ChallengeGrid& grid) {
  std::string html =
      "<h2>Words, hardest first</h2>\n<table id=\"hardest\">\n<thead><tr><th>Word</th><th>Not "
      "found by</th><th>Mean misses</th></tr></thead>\n";
  for (const ChallengeGrid::Word& word : grid.hardest) {
    absl::StrAppendFormat(&html,
                          "<tr><th scope=\"row\">%s</th><td>%d of %d</td><td>%.1f</td></tr>\n",
                          HtmlText(word.text), word.difficulty.missed(), word.difficulty.finished(),
                          word.difficulty.mean_misses());
  }
  return html + "</table>\n";
}

}  // namespace

std::string ChallengePage(const ChallengeGrid& grid) {
  return HtmlPage(grid.title, kChallengeStyle, absl::StrCat(PlayersHtml(grid), HardestHtml(grid)));
}

std::string ChallengePageOpening() {
  const std::string page = HtmlPage("Challenge ", "", "");
  return page.substr(0, page.find("</title>"));
}

}  // namespace hangman::reports
