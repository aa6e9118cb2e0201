#include "cli_client/state/game_notes.h"

#include <filesystem>
#include <functional>
#include <map>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "runtime/system/digest.h"
#include "runtime/system/folders.h"

namespace hangman::state {
namespace {

constexpr const char* kLastGameFile = "last-game.json";
constexpr const char* kOpenGamesFolder = "open-games";
constexpr const char* kDailyGamesFolder = "daily-games";
constexpr int kMostOpenGames = 20;

// `key` comes from a service, so it is not used as a file's name itself.
absl::StatusOr<std::filesystem::path> NotePath(const char* kind, const std::string& key) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, system::StateFolder());
  return folder / kind / (system::Sha256(key).substr(0, 16) + ".json");
}

auto OpenGameNotes() {
  std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> notes;
  const absl::StatusOr<std::filesystem::path> folder = system::StateFolder();
  if (!folder.ok()) return notes;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(*folder / kOpenGamesFolder, error), end;
       !error && entry != end; entry.increment(error)) {
    if (std::error_code gone; entry->path().extension() == ".json")
      notes.emplace(entry->last_write_time(gone), entry->path());
  }
  return notes;
}

}  // namespace

absl::Status SaveLastGame(const GameLocation& game) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, system::StateFolder());
  const absl::Status written = WriteNote(folder / kLastGameFile, game);
  if (written.ok()) return absl::OkStatus();
  return absl::UnavailableError(
      absl::StrCat(written.message(), "; to see this game again, run: hangman review ", game.id));
}

absl::StatusOr<GameLocation> LoadLastGame() {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, system::StateFolder());
  absl::StatusOr<GameLocation> game = ReadNote(folder / kLastGameFile);
  if (!absl::IsNotFound(game.status())) return game;
  return absl::NotFoundError("no game has been finished yet; play one, or give its id");
}

void NoteOpenGame(const GameLocation& game) {
  const auto path = NotePath(kOpenGamesFolder, game.id);
  if (!path.ok() || !WriteNote(*path, game).ok()) return;
  std::error_code ignored;
  for (int newer = 0; const auto& [time, note] : OpenGameNotes()) {
    if (newer++ >= kMostOpenGames) std::filesystem::remove(note, ignored);
  }
}

void ForgetOpenGame(const std::string& id) {
  std::error_code ignored;
  if (const auto path = NotePath(kOpenGamesFolder, id); path.ok())
    std::filesystem::remove(*path, ignored);
}

std::vector<GameLocation> OpenGames() {
  std::vector<GameLocation> games;
  for (const auto& [time, note] : OpenGameNotes()) {
    if (const absl::StatusOr<GameLocation> game = ReadNote(note); game.ok()) games.push_back(*game);
  }
  return games;
}

absl::Status SaveDailyGame(const std::string& fingerprint, const GameLocation& game) {
  ASSIGN_OR_RETURN(const std::filesystem::path path, NotePath(kDailyGamesFolder, fingerprint));
  return WriteNote(path, game);
}

absl::StatusOr<GameLocation> LoadDailyGame(const std::string& fingerprint) {
  ASSIGN_OR_RETURN(const std::filesystem::path path, NotePath(kDailyGamesFolder, fingerprint));
  return ReadNote(path);
}

}  // namespace hangman::state
