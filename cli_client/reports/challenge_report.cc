#include "cli_client/reports/challenge_report.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/reports/csv.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "runtime/system/json.h"

namespace hangman::reports {
namespace {

constexpr size_t kWordsInRow = 20;

std::string MarksRow(size_t first, size_t end, auto mark_of) {
  std::string row;
  for (size_t word = first; word < end; ++word)
    absl::StrAppendFormat(&row, "%s%2s", word == first ? "" : " ", mark_of(word));
  return row;
}

const char* StatusOf(const ChallengeGrid::Played& game) {
  if (game.damaged()) return "damaged";
  if (!game.finished()) return "playing";
  return game.won() ? "won" : "lost";
}

void PrintPlayers(const ChallengeGrid& grid, size_t first, size_t end) {
  terminal::Table table({{"Player", terminal::Table::Align::kLeft},
                         {"Found"},
                         {MarksRow(first, end, [](size_t word) { return absl::StrCat(word + 1); }),
                          terminal::Table::Align::kLeft}});
  for (const ChallengeGrid::Player& player : grid.players) {
    table.AddRow({player.name, absl::StrCat(player.found, "/", player.finished),
                  MarksRow(first, end, [&](size_t word) { return MarkOf(player.games[word]); })});
  }
  table.Print();
}

}  // namespace

void PrintChallenge(const ChallengeGrid& grid) {
  terminal::Say(grid.title);
  // The words are numbered, so that 20 fit in a row. More go in further tables.
  for (size_t first = 0; first < grid.words.size() && !grid.players.empty(); first += kWordsInRow) {
    terminal::Say();
    PrintPlayers(grid, first, std::min(first + kWordsInRow, grid.words.size()));
  }
  if (!grid.players.empty()) terminal::Say(grid.Legend());
  std::string claimed;
  for (const ChallengeGrid::Player& player : grid.players) {
    if (player.claimed)
      absl::StrAppend(&claimed, claimed.empty() ? "Names with a secret: " : ", ", player.name);
  }
  if (!claimed.empty()) terminal::SayEach(terminal::Wrap(claimed, 80));
  terminal::Say();
  terminal::Table table({{"No."},
                         {"Word, hardest first", terminal::Table::Align::kLeft},
                         {"Not found by"},
                         {"Mean misses"}});
  for (const ChallengeGrid::Word& word : grid.hardest) {
    table.AddRow({absl::StrCat(word.number), word.text,
                  absl::StrCat(word.difficulty.missed(), " of ", word.difficulty.finished()),
                  absl::StrFormat("%.1f", word.difficulty.mean_misses())});
  }
  for (const ChallengeGrid::Word& word : grid.words) {
    if (word.difficulty.finished() == 0)
      table.AddRow({absl::StrCat(word.number), word.text, "-", "-"});
  }
  table.Print();
}

std::string ChallengeCsv(const ChallengeGrid& grid) {
  std::string csv = "player,found,finished";
  for (const ChallengeGrid::Word& word : grid.words) absl::StrAppend(&csv, ",", CsvCell(word.text));
  for (const ChallengeGrid::Player& player : grid.players) {
    absl::StrAppend(&csv, "\n", CsvCell(player.name), ",", player.found, ",", player.finished);
    for (const auto& game : player.games) absl::StrAppend(&csv, ",", MarkOf(game));
  }
  // Without a byte-order mark, Excel garbles accents.
  return absl::StrCat(base::IsAscii(csv) ? "" : "\xEF\xBB\xBF", csv, "\n");
}

void PrintChallengeJson(const v1::GetChallengeResultsResponse& results) {
  const ChallengeGrid grid(results);
  system::Json json = {{"challenge", results.challenge()},
                       {"ends", DateOf(results.ends_at())},
                       {"closed", results.closed()},
                       {"words", std::vector(results.words().begin(), results.words().end())},
                       {"players", system::Json::array()},
                       {"hardest", system::Json::array()}};
  for (const ChallengeGrid::Player& player : grid.players) {
    system::Json games = system::Json::array();
    for (const auto& game : player.games) {
      if (!game) continue;
      games.push_back({{"word", grid.words[game->word()].text},
                       {"status", StatusOf(*game)},
                       {"misses", game->misses()}});
    }
    json["players"].push_back(
        {{"name", player.name}, {"claimed", player.claimed}, {"games", games}});
  }
  for (const ChallengeGrid::Word& word : grid.hardest) {
    json["hardest"].push_back({{"word", word.text},
                               {"finished", word.difficulty.finished()},
                               {"missed", word.difficulty.missed()},
                               {"mean_misses", word.difficulty.mean_misses()}});
  }
  terminal::SayJson(json);
}

void PrintChallengeKeys(const std::vector<state::ChallengeKey>& keys) {
  if (keys.empty())
    terminal::Say("You have set no challenge. To set one, run: hangman set --words FILE");
  for (const state::ChallengeKey& key : keys) {
    terminal::Say(absl::StrCat(key.code, "  ", key.file, ", ", base::Counted(key.words, "word"),
                               ", until ", DateOf(key.ends_at)));
    terminal::Say("  " + key.Command());
  }
}

system::Json ChallengeKeyJson(const state::ChallengeKey& key) {
  return {{"challenge", key.code},
          {"key", key.key},
          {"words", key.words},
          {"ends", DateOf(key.ends_at)},
          {"file", key.file},
          {"chooser", key.address.empty() ? system::Json() : system::Json(key.address)}};
}

}  // namespace hangman::reports
