#include "cli_client/state/stats_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "engine/base/text.h"
#include "engine/words/offensive.h"
#include "runtime/system/descriptor.h"
#include "runtime/system/folders.h"
#include "runtime/system/json.h"
#include "runtime/system/lines.h"
#include "runtime/system/stored_json.h"

namespace hangman::state {
namespace {

constexpr const char* kStatsFile = "stats.jsonl";

// On each line, since old and new releases may append to one file.
constexpr int kStatsVersion = 1;

bool EndsMidLine(const system::Descriptor& file) {
  char last = '\n';
  const off_t size = lseek(file.number(), 0, SEEK_END);
  return size > 0 && pread(file.number(), &last, 1, size - 1) == 1 && last != '\n';
}

// The first release wrote only the word.
v1::Entry EntryIn(const system::Json& line) {
  v1::Entry entry;
  entry.set_spelling(line.value("spelling", line.value("word", "")));
  entry.set_clue(line.value("clue", ""));
  entry.set_category(line.value("category", ""));
  return entry;
}

}  // namespace

absl::Status AddToStats(const api::RemoteGame& game) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, system::MakeStateFolder());
  const std::string path = folder / kStatsFile;
  const system::Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600));

  const v1::Game& state = game.state();
  const std::string& label = state.label();
  const system::Json line = {
      {"version", kStatsVersion},
      {"game", state.has_daily() ? label + " " + state.word() : state.id()},
      {"time", absl::FormatTime("%Y-%m-%dT%H:%M:%SZ", absl::Now(), absl::UTCTimeZone())},
      {"opponent", label.empty() ? state.strategy() : label.substr(0, label.find(' '))},
      {"word", game.word_on_board()},
      {"spelling", game.listed_word()},
      {"clue", state.clue()},
      {"category", state.category()},
      {"won", state.status() == v1::GAME_STATUS_WON},
      {"misses", game.misses()},
      {"misses_allowed", state.misses_allowed()}};
  // One write, so that two games that end at once do not mix. If a crash left the last line
  // unfinished, this one starts on a line of its own.
  if (file.open() && file.Write((EndsMidLine(file) ? "\n" : "") + system::StoredJsonLine(line))) {
    return absl::OkStatus();
  }
  return system::SystemError("cannot add the game to " + base::Quote(path));
}

absl::StatusOr<std::vector<FinishedGame>> ReadStats(const base::WarningSink& warn) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, system::StateFolder());
  const std::string path = folder / kStatsFile;
  std::vector<FinishedGame> games;
  std::ifstream file(path);
  if (!file && errno == ENOENT) return games;

  absl::flat_hash_set<std::string> seen;
  int unread = 0;
  std::string text;
  for (int64_t number = 1; file.good(); ++number) {
    const system::LineEnd end = system::ReadLineFrom(file, text);
    if (end == system::LineEnd::kTooLong) {
      return absl::DataLossError(absl::StrCat("line ", number, " of ", base::Quote(path), " ",
                                              system::kLineIsTooLong, "; remove that line"));
    }
    if (end == system::LineEnd::kEndOfInput && text.empty()) break;
    try {
      const system::Json line = system::ParseStoredJson(text).value_or(nullptr);
      const FinishedGame game = {.opponent = line.at("opponent"),
                                 .word = line.value("word", ""),
                                 .entry = EntryIn(line),
                                 .won = line.at("won"),
                                 .misses = line.at("misses")};
      if (line.at("version") != kStatsVersion || game.misses < 0) {
        ++unread;
      } else if (seen.insert(line.at("game").get<std::string>()).second) {
        games.push_back(game);
      }
    } catch (const system::Json::exception&) {
      ++unread;
    }
  }
  if (!file.eof()) return system::SystemError("cannot read " + base::Quote(path));
  if (unread > 0) {
    warn(absl::StrCat("left out ", base::Counted(unread, "line"), " of ", base::Quote(path),
                      ": damaged, or from a newer release"));
  }
  return games;
}

std::vector<FinishedGame> MissedGames(std::span<const FinishedGame> games) {
  constexpr size_t kMostMissedWords = 20;
  std::vector<FinishedGame> missed;
  absl::flat_hash_set<std::string> seen = {""};
  for (auto game = games.rbegin(); game != games.rend() && missed.size() < kMostMissedWords;
       ++game) {
    if (seen.insert(game->word).second && !game->won && !words::IsOffensive(game->word))
      missed.push_back(*game);
  }
  return missed;
}

}  // namespace hangman::state
