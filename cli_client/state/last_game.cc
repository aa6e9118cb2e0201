#include "cli_client/state/last_game.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/folders.h"
#include "runtime/system/json.h"

namespace hangman::state {
namespace {

constexpr const char* kLastGameFile = "last-game.json";
constexpr int kLastGameVersion = 1;

// `text` as one word of a shell command.
std::string ShellWord(const std::string& text) {
  const auto harmless = [](char c) {
    return absl::ascii_isalnum(c) || absl::StrContains("./:_-", c);
  };
  if (std::ranges::all_of(text, harmless)) return text;
  return "'" + absl::StrReplaceAll(text, {{"'", R"('\'')"}}) + "'";
}

}  // namespace

std::string GameLocation::CommandToPlay() const {
  std::string command = "hangman play --game " + ShellWord(id);
  if (!address.empty()) command += " --chooser @" + address;
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) absl::StrAppend(&command, " ", flag, " ", ShellWord(value));
  };
  add(reading.phrases ? "--words" : "--dictionary", dictionary_file);
  add("--encoding", reading.encoding);
  add("--layout", reading.layout);
  add("--locale", reading.locale);
  return reading.fold_accents ? command + " --fold-accents" : command;
}

absl::Status SaveLastGame(const GameLocation& game) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, system::StateFolder());
  std::error_code error;
  std::filesystem::create_directories(folder, error);

  // Written beside its place and then renamed, so that a reader sees the old note or the new one.
  const std::filesystem::path draft = folder / absl::StrCat(kLastGameFile, ".", getpid());
  std::ofstream file(draft);
  file << system::JsonLine({{"version", kLastGameVersion},
                            {"game", game.id},
                            {"address", game.address},
                            {"dictionary_file", game.dictionary_file},
                            {"encoding", game.reading.encoding},
                            {"layout", game.reading.layout},
                            {"locale", game.reading.locale},
                            {"fold_accents", game.reading.fold_accents},
                            {"phrases", game.reading.phrases}})
       << '\n';
  file.close();
  if (file) std::filesystem::rename(draft, folder / kLastGameFile, error);
  if (file && !error) return absl::OkStatus();
  std::filesystem::remove(draft, error);
  return absl::UnavailableError(absl::StrCat("cannot write to ", base::Quote(folder.string()),
                                             "; to see this game again, run: hangman review ",
                                             game.id));
}

absl::StatusOr<GameLocation> LoadLastGame() {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, system::StateFolder());
  std::ifstream file(folder / kLastGameFile);
  if (!file) return absl::NotFoundError("no game has been finished yet; play one, or give its id");
  try {
    const system::Json note = system::Json::parse(file);
    if (note.at("version") == kLastGameVersion) {
      return GameLocation{.id = note.at("game"),
                          .address = note.at("address"),
                          .dictionary_file = note.at("dictionary_file"),
                          .reading = {.encoding = note.value("encoding", ""),
                                      .layout = note.value("layout", ""),
                                      .locale = note.value("locale", ""),
                                      .fold_accents = note.value("fold_accents", false),
                                      .phrases = note.value("phrases", false)}};
    }
  } catch (const system::Json::exception&) {  // NOLINT(bugprone-empty-catch): reported below.
  }
  return absl::DataLossError(
      absl::StrCat(base::Quote((folder / kLastGameFile).string()),
                   " is damaged or from a newer release; give the game's id"));
}

}  // namespace hangman::state
