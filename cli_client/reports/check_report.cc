#include "cli_client/reports/check_report.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"

namespace hangman::reports {

namespace {

// In the order of check::Check.
constexpr std::array<const char*, check::kCheckNames.size()> kCheckTitles = {
    "starts",
    "uses the given word list",
    "makes only legal moves",
    "ends on a word that fits",
    "goes on when no word fits",
    "neither stalls nor crashes",
    "plays the same game again",
    "refuses bad requests",
    "repeats an answer on a retry",
    "plays the same in batches",
    "plays as the reference does"};

const char* NameOf(check::Check check) { return check::kCheckNames[static_cast<size_t>(check)]; }

std::string ShellWord(const std::string& text) {
  const bool plain = !text.empty() && std::ranges::all_of(text, [](char c) {
    return absl::ascii_isalnum(c) || absl::StrContains("-_./:@", c);
  });
  return plain ? text : absl::StrCat("'", absl::StrReplaceAll(text, {{"'", R"('\'')"}}), "'");
}

// A shell command that shows the fault. Empty if no game does.
std::string CommandFor(const check::CheckedBot& bot, const check::Finding& finding,
                       std::span<const std::string> list_flags) {
  if (!finding.game) return "";
  const check::GameScript& script = finding.game->script;
  const rules::Position& position = finding.game->position;
  std::vector<std::string> words;
  std::string input;
  if (bot.side == api::Side::kChooser) {
    input = R"(printf '%s\n')";
    for (const words::Letter letter : script.letters)
      absl::StrAppend(&input, " ", position.alphabet().Spell(letter));
    input += " | ";
    words = {"play",
             "--chooser",
             bot.endpoint.typed,
             "--length",
             absl::StrCat(script.length),
             "--misses",
             absl::StrCat(script.misses),
             "--seed",
             absl::StrCat(script.seed),
             "--no-show-count"};
  } else {
    words = {"hint",          position.pattern(),
             "--guesser",     bot.endpoint.typed,
             "--misses-left", absl::StrCat(position.misses_left())};
    if (!position.guessed().empty()) {
      words.insert(words.end(),
                   {"--guessed", position.alphabet().Spell(position.guessed_in_order())});
    }
  }
  words.insert(words.end(), list_flags.begin(), list_flags.end());
  std::ranges::transform(words, words.begin(), ShellWord);
  return absl::StrCat(input, "hangman ", absl::StrJoin(words, " "));
}

// A bot that stops early must not get points for the games that it never played.
std::map<check::Check, check::Finding> GradedFindings(const check::CheckedBot& bot) {
  std::map<check::Check, check::Finding> graded = bot.findings.all();
  if (bot.side && !bot.findings.Failed(check::Check::kClock)) return graded;
  graded.try_emplace(check::Check::kMoves);
  if (bot.compared) graded.try_emplace(check::Check::kLike);
  for (auto& [check, finding] : graded) {
    if (check > check::Check::kList && finding.verdict == check::Verdict::kPass) {
      finding = {.verdict = check::Verdict::kFail,
                 .detail = "not finished, because the bot did not keep running"};
    }
  }
  return graded;
}

}  // namespace

std::vector<std::string> VerdictOnBot(const check::CheckedBot& bot,
                                      std::span<const std::string> list_flags) {
  std::vector<std::string> lines = {
      absl::StrCat(bot.passed() ? "ok    " : "FAIL  ", bot.endpoint.name)};
  for (const auto& [check, finding] : bot.findings.all()) {
    if (!finding.detail.empty())
      lines.push_back(absl::StrCat("  ", NameOf(check), ": ", finding.detail));
    if (finding.game) lines.push_back("    To repeat it: " + CommandFor(bot, finding, list_flags));
  }
  return lines;
}

std::string GradescopeResults(const std::vector<check::CheckedBot>& bots,
                              std::span<const std::string> list_flags) {
  system::Json tests = system::Json::array();
  for (const check::CheckedBot& bot : bots) {
    for (const auto& [check, finding] : GradedFindings(bot)) {
      const bool passed = finding.verdict == check::Verdict::kPass;
      tests.push_back(
          {{"name", absl::StrCat(bots.size() > 1 ? bot.endpoint.name + " " : "", NameOf(check),
                                 ": ", kCheckTitles[static_cast<size_t>(check)])},
           {"score", passed ? 1 : 0},
           {"max_score", 1},
           {"status", passed ? "passed" : "failed"},
           {"output",
            base::Printable(finding.detail) +
                (finding.game ? "\nTo repeat it: " + CommandFor(bot, finding, list_flags) : "")}});
    }
  }
  const bool all_passed = std::ranges::all_of(bots, &check::CheckedBot::passed);
  return system::JsonLine(
             {{"output", absl::StrCat("hangman check: ",
                                      all_passed ? "every check passed." : "a check failed.")},
              {"output_format", "text"},
              {"test_output_format", "text"},
              {"test_name_format", "text"},
              {"tests", tests}}) +
         "\n";
}

void PrintChecksAsJson(const std::vector<check::CheckedBot>& bots,
                       std::span<const std::string> list_flags) {
  constexpr std::array<const char*, 3> kVerdictNames = {"pass", "tie", "fail"};
  system::Json rows = system::Json::array();
  for (const check::CheckedBot& bot : bots) {
    system::Json row = {{"bot", bot.endpoint.name},
                        {"role", bot.side ? system::Json(api::NameOf(*bot.side)) : system::Json()},
                        {"passed", bot.passed()}};
    for (const auto& [check, finding] : bot.findings.all()) {
      row["checks"][NameOf(check)] = {
          {"result", kVerdictNames[static_cast<size_t>(finding.verdict)]},
          {"detail", finding.detail}};
      if (finding.game)
        row["checks"][NameOf(check)]["command"] = CommandFor(bot, finding, list_flags);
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
    headings.push_back({NameOf(check), terminal::Table::Align::kLeft});
  }
  terminal::Table table(headings);
  constexpr std::array<const char*, 3> kMarks = {"ok", "tie", "FAIL"};
  for (const check::CheckedBot& bot : bots) {
    std::vector<std::string> cells = {bot.endpoint.name};
    for (const check::Check check : columns) {
      const auto found = bot.findings.all().find(check);
      const bool ran = found != bot.findings.all().end();
      cells.emplace_back(ran ? kMarks[static_cast<size_t>(found->second.verdict)] : "-");
    }
    table.AddRow(cells);
  }
  table.Print();
}

}  // namespace hangman::reports
