// A match's report as a page.

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/reports/html.h"
#include "cli_client/reports/match_report.h"
#include "cli_client/reports/match_tables.h"
#include "cli_client/reports/match_verdict.h"
#include "cli_client/reports/plots.h"

namespace hangman::reports {
namespace {

constexpr const char* kMatchTitle = "Hangman match";
constexpr const char* kMatchStyle = R"(
body { font: 16px/1.45 system-ui, sans-serif; max-width: 48em; margin: 1.5em auto; padding: 0 1em;
       color: #222; background: #fff; overflow-wrap: anywhere; }
h1 { font-size: 1.4em; }
h2 { font-size: 1.15em; margin-top: 1.8em; }
.verdict { font-size: 1.1em; border-left: 4px solid #0072b2; padding-left: .8em; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { border-bottom: 1px solid #ccc; padding: .25em .7em; text-align: right; }
.name { text-align: left; }
figure { margin: 1.5em 0; }
figcaption { font-weight: bold; margin-bottom: .4em; }
)";

std::string Element(absl::string_view tag, absl::string_view text) {
  return absl::StrCat("<", tag, ">", HtmlText(text), "</", tag, ">\n");
}

std::string TableHtml(const TextTable& table) {
  if (table.rows.empty()) return "";
  const auto row_html = [&](const std::vector<std::string>& cells, absl::string_view tag) {
    std::string html = "<tr>";
    for (size_t column = 0; column < cells.size(); ++column) {
      absl::StrAppend(&html, "<", tag, column < table.name_columns ? " class=\"name\">" : ">",
                      HtmlText(cells[column]), "</", tag, ">");
    }
    return html + "</tr>\n";
  };
  std::string html = "<table>\n" + row_html(table.headings, "th");
  for (const std::vector<std::string>& row : table.rows) html += row_html(row, "td");
  return absl::StrCat(html, "</table>\n", table.note.empty() ? "" : Element("p", table.note));
}

std::string PlotsOf(const referee::Ranking& ranking) {
  const referee::PairingTally& leader = *ranking.pairings.front();
  const auto rate_of = [&](const referee::Tally& tally) {
    return static_cast<double>(tally.WinsOf(ranking.side)) / static_cast<double>(tally.games);
  };
  std::vector<PlottedRate> rates;
  std::vector<PlottedLine> lines;
  int most_needed = 1;
  for (const referee::PairingTally* pairing : ranking.pairings) {
    const referee::Tally& total = pairing->total;
    const std::string& name = pairing->NameOf(ranking.side);
    rates.push_back({.label = name,
                     .rate = rate_of(total),
                     .interval = referee::WilsonInterval(total.WinsOf(ranking.side), total.games)});
    lines.push_back({.label = name});
    for (const auto& [length, tally] : pairing->by_length) {
      lines.back().points[length] =
          tally.misses_needed ? *tally.misses_needed : rate_of(tally) * 100;
      most_needed = std::max(most_needed, tally.misses_needed.value_or(0));
    }
  }
  if (leader.total.misses_needed)
    return LinePlot("Misses needed, by the word's length", lines, most_needed, "");
  return absl::StrCat(referee::AnyHasChance(ranking.pairings)
                          ? RatePlot("Win rate, with its 95% interval", rates)
                          : "",
                      LinePlot("Win rate, by the word's length", lines, 100, "%"));
}

}  // namespace

std::string MatchPage(const referee::MatchResult& result) {
  std::string body;
  for (const std::string& paragraph : VerdictOn(result))
    absl::StrAppend(&body, "<p class=\"verdict\">", HtmlText(paragraph), "</p>\n");
  body += Element("p", SettingsOf(result));
  for (const referee::Ranking& ranking : referee::RankingsOf(result)) {
    if (ranking.pairings.front()->total.games == 0) continue;
    absl::StrAppend(&body, Element("h2", "Against " + ranking.opponent()),
                    TableHtml(StandingsTable(ranking)), PlotsOf(ranking));
  }
  if (const TextTable comparisons = ComparisonsTable(result); !comparisons.rows.empty())
    absl::StrAppend(&body, Element("h2", "Comparisons"), TableHtml(comparisons));
  for (const referee::PairingTally& pairing : result.pairings) {
    body += Element("h2", absl::StrCat(pairing.chooser, " against ", pairing.guesser));
    for (const std::string& note : NotesOn(pairing)) body += Element("p", note);
    body += TableHtml(WorstMovesTable(pairing));
  }
  return HtmlPage(kMatchTitle, kMatchStyle, body);
}

std::string MatchPageOpening() {
  const std::string empty = HtmlPage(kMatchTitle, "", "");
  return empty.substr(0, empty.find("<style>"));
}

}  // namespace hangman::reports
