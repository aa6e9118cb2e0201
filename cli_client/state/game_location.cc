#include "cli_client/state/game_location.h"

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
#include "engine/base/text.h"
#include "runtime/system/json.h"
#include "runtime/system/stored_json.h"

namespace hangman::state {
namespace {

constexpr int kNoteVersion = 1;
constexpr size_t kLargestNote = 64 << 10;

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
  if (challenge.empty()) return absl::StrCat("hangman play --game ", ShellWord(id), Flags());
  return absl::StrCat("hangman play --challenge ", ShellWord(challenge), " --name ",
                      ShellWord(name), Flags());
}

std::string GameLocation::Flags() const {
  std::string command;
  if (!address.empty()) command += " --chooser @" + address;
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) absl::StrAppend(&command, " ", flag, " ", ShellWord(value));
  };
  add(reading.phrases ? "--words" : "--dictionary", dictionary_file);
  add("--theme", theme);
  add("--encoding", reading.encoding);
  add("--layout", reading.layout);
  add("--locale", reading.locale);
  return reading.fold_accents ? command + " --fold-accents" : command;
}

absl::Status WriteNote(const std::filesystem::path& path, const GameLocation& game) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);

  // Written beside its place and then renamed, so that a reader sees the old note or the new one.
  const std::filesystem::path draft = absl::StrCat(path.string(), ".", getpid());
  std::ofstream file(draft);
  file << system::StoredJsonLine({{"version", kNoteVersion},
                                  {"game", game.id},
                                  {"address", game.address},
                                  {"dictionary_file", game.dictionary_file},
                                  {"encoding", game.reading.encoding},
                                  {"layout", game.reading.layout},
                                  {"locale", game.reading.locale},
                                  {"fold_accents", game.reading.fold_accents},
                                  {"phrases", game.reading.phrases},
                                  {"theme", game.theme},
                                  {"challenge", game.challenge},
                                  {"name", game.name}});
  file.close();
  if (file) std::filesystem::rename(draft, path, error);
  if (file && !error) return absl::OkStatus();
  std::filesystem::remove(draft, error);
  return absl::UnavailableError("cannot write to " + base::Quote(path.parent_path().string()));
}

absl::StatusOr<GameLocation> ReadNote(const std::filesystem::path& path) {
  std::ifstream file(path);
  if (!file) return absl::NotFoundError("there is no " + base::Quote(path.string()));
  std::string text(kLargestNote, '\0');
  text.resize(file.read(text.data(), std::ssize(text)).gcount());
  try {
    const system::Json note = system::ParseStoredJson(text).value_or(nullptr);
    if (note.at("version") == kNoteVersion) {
      return GameLocation{.id = note.at("game"),
                          .address = note.at("address"),
                          .dictionary_file = note.at("dictionary_file"),
                          .reading = {.encoding = note.value("encoding", ""),
                                      .layout = note.value("layout", ""),
                                      .locale = note.value("locale", ""),
                                      .fold_accents = note.value("fold_accents", false),
                                      .phrases = note.value("phrases", false)},
                          .theme = note.value("theme", ""),
                          .challenge = note.value("challenge", ""),
                          .name = note.value("name", "")};
    }
  } catch (const system::Json::exception&) {  // NOLINT(bugprone-empty-catch): reported below.
  }
  return absl::DataLossError(absl::StrCat(
      base::Quote(path.string()), " is damaged or from a newer release; give the game's id"));
}

}  // namespace hangman::state
