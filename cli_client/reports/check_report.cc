#include "cli_client/reports/check_report.h"

#include <array>
#include <set>

#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"

namespace hangman {

void PrintChecksAsJson(const std::vector<CheckedBot>& bots) {
  constexpr std::array<const char*, 3> kVerdictNames = {"pass", "tie", "fail"};
  Json rows = Json::array();
  for (const CheckedBot& bot : bots) {
    Json row = {{"bot", bot.name},
                {"role", bot.side ? Json(NameOf(*bot.side)) : Json()},
                {"passed", bot.passed()}};
    for (const auto& [check, finding] : bot.findings.all()) {
      row["checks"][kCheckNames[static_cast<size_t>(check)]] = {
          {"result", kVerdictNames[static_cast<size_t>(finding.verdict)]},
          {"detail", finding.detail}};
    }
    rows.push_back(row);
  }
  SayJson({{"bots", rows}});
}

void PrintChecksAsTable(const std::vector<CheckedBot>& bots) {
  std::set<Check> columns;
  for (const CheckedBot& bot : bots) {
    for (const auto& [check, finding] : bot.findings.all()) columns.insert(check);
  }
  std::vector<Table::Heading> headings = {{"Bot", Table::Align::kLeft}};
  for (const Check check : columns) {
    headings.push_back({kCheckNames[static_cast<size_t>(check)], Table::Align::kLeft});
  }
  Table table(headings);
  constexpr std::array<const char*, 3> kMarks = {"ok", "tie", "FAIL"};
  for (const CheckedBot& bot : bots) {
    std::vector<std::string> cells = {bot.name};
    for (const Check check : columns) {
      const auto found = bot.findings.all().find(check);
      const bool ran = found != bot.findings.all().end();
      cells.emplace_back(ran ? kMarks[static_cast<size_t>(found->second.verdict)] : "-");
    }
    table.AddRow(cells);
  }
  table.Print();
  for (const CheckedBot& bot : bots) {
    if (bot.passed()) continue;
    Say();
    Say(bot.name);
    for (const auto& [check, finding] : bot.findings.all()) {
      if (finding.verdict == Verdict::kPass) continue;
      Say(absl::StrCat("  ", kCheckNames[static_cast<size_t>(check)], ": ", finding.detail));
    }
  }
}

}  // namespace hangman
