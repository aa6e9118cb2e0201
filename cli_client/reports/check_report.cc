#include "cli_client/reports/check_report.h"

#include <array>
#include <set>

#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"

namespace hangman::reports {

void PrintChecksAsJson(const std::vector<check::CheckedBot>& bots) {
  constexpr std::array<const char*, 3> kVerdictNames = {"pass", "tie", "fail"};
  system::Json rows = system::Json::array();
  for (const check::CheckedBot& bot : bots) {
    system::Json row = {{"bot", bot.name},
                        {"role", bot.side ? system::Json(api::NameOf(*bot.side)) : system::Json()},
                        {"passed", bot.passed()}};
    for (const auto& [check, finding] : bot.findings.all()) {
      row["checks"][check::kCheckNames[static_cast<size_t>(check)]] = {
          {"result", kVerdictNames[static_cast<size_t>(finding.verdict)]},
          {"detail", finding.detail}};
    }
    rows.push_back(row);
  }
  terminal::SayJson({{"bots", rows}});
}

void PrintChecksAsTable(const std::vector<check::CheckedBot>& bots) {
  std::set<check::Check> columns;
  for (const check::CheckedBot& bot : bots) {
    for (const auto& [check, finding] : bot.findings.all()) columns.insert(check);
  }
  std::vector<terminal::Table::Heading> headings = {{"Bot", terminal::Table::Align::kLeft}};
  for (const check::Check check : columns) {
    headings.push_back(
        {check::kCheckNames[static_cast<size_t>(check)], terminal::Table::Align::kLeft});
  }
  terminal::Table table(headings);
  constexpr std::array<const char*, 3> kMarks = {"ok", "tie", "FAIL"};
  for (const check::CheckedBot& bot : bots) {
    std::vector<std::string> cells = {bot.name};
    for (const check::Check check : columns) {
      const auto found = bot.findings.all().find(check);
      const bool ran = found != bot.findings.all().end();
      cells.emplace_back(ran ? kMarks[static_cast<size_t>(found->second.verdict)] : "-");
    }
    table.AddRow(cells);
  }
  table.Print();
  for (const check::CheckedBot& bot : bots) {
    if (bot.passed()) continue;
    terminal::Say();
    terminal::Say(bot.name);
    for (const auto& [check, finding] : bot.findings.all()) {
      if (finding.verdict == check::Verdict::kPass) continue;
      terminal::Say(
          absl::StrCat("  ", check::kCheckNames[static_cast<size_t>(check)], ": ", finding.detail));
    }
  }
}

}  // namespace hangman::reports
