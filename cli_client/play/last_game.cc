#include "cli_client/play/last_game.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "cli_client/views/terminal.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/folders.h"

namespace hangman {
namespace {

constexpr const char* kLastGameFile = "last-game.json";
constexpr int kLastGameVersion = 1;

}  // namespace

absl::Status SaveLastGame(const LastGame& game) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, StateFolder());
  std::error_code error;
  std::filesystem::create_directories(folder, error);

  // Written beside its place and then renamed, so that a reader sees the old note or the new one.
  const std::filesystem::path draft = folder / absl::StrCat(kLastGameFile, ".", getpid());
  std::ofstream file(draft);
  file << JsonLine({{"version", kLastGameVersion},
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
  return absl::UnavailableError(absl::StrCat("cannot write to ", Quote(folder.string()),
                                             "; to see this game again, run: hangman review ",
                                             game.id));
}

absl::StatusOr<LastGame> LoadLastGame() {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, StateFolder());
  std::ifstream file(folder / kLastGameFile);
  if (!file) return absl::NotFoundError("no game has been finished yet; play one, or give its id");
  try {
    const Json note = Json::parse(file);
    if (note.at("version") == kLastGameVersion) {
      return LastGame{.id = note.at("game"),
                      .address = note.at("address"),
                      .dictionary_file = note.at("dictionary_file"),
                      .reading = {.encoding = note.value("encoding", ""),
                                  .layout = note.value("layout", ""),
                                  .locale = note.value("locale", ""),
                                  .fold_accents = note.value("fold_accents", false),
                                  .phrases = note.value("phrases", false)}};
    }
  } catch (const Json::exception&) {  // NOLINT(bugprone-empty-catch): reported below.
  }
  return absl::DataLossError(
      absl::StrCat(Quote((folder / kLastGameFile).string()),
                   " is damaged or from a newer release; give the game's id"));
}

}  // namespace hangman
