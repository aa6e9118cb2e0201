#include "cli_client/state/game_location.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/json.h"

namespace hangman::state {
namespace {

constexpr int kNoteVersion = 1;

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

absl::Status WriteLocation(const system::Note& note, const GameLocation& game) {
  return note.Write({{"version", kNoteVersion},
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
}

absl::StatusOr<GameLocation> ReadLocation(const system::Note& note) {
  ASSIGN_OR_RETURN(const system::Json json, note.Read());
  try {
    if (json.at("version") == kNoteVersion) {
      return GameLocation{.id = json.at("game"),
                          .address = json.at("address"),
                          .dictionary_file = json.at("dictionary_file"),
                          .reading = {.encoding = json.value("encoding", ""),
                                      .layout = json.value("layout", ""),
                                      .locale = json.value("locale", ""),
                                      .fold_accents = json.value("fold_accents", false),
                                      .phrases = json.value("phrases", false)},
                          .theme = json.value("theme", ""),
                          .challenge = json.value("challenge", ""),
                          .name = json.value("name", "")};
    }
  } catch (const system::Json::exception&) {  // NOLINT(bugprone-empty-catch): reported below.
  }
  return absl::DataLossError(absl::StrCat(
      base::Quote(note.Path()), " is damaged or from a newer release; give the game's id"));
}

}  // namespace hangman::state
