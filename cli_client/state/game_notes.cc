#include "cli_client/state/game_notes.h"

#include "absl/strings/str_cat.h"

namespace hangman::state {
namespace {

constexpr const char* kLastGameFile = "last-game.json";
constexpr const char* kOpenGamesFolder = "open-games";
constexpr const char* kDailyGamesFolder = "daily-games";
constexpr int kMostOpenGames = 200;  // A whole class may share an account.

}  // namespace

absl::Status SaveLastGame(const GameLocation& game) {
  const absl::Status written = WriteLocation({.name = kLastGameFile}, game);
  if (written.ok()) return absl::OkStatus();
  return absl::UnavailableError(
      absl::StrCat(written.message(), "; to see this game again, run: hangman review ", game.id));
}

absl::StatusOr<GameLocation> LoadLastGame() {
  absl::StatusOr<GameLocation> game = ReadLocation({.name = kLastGameFile});
  if (!absl::IsNotFound(game.status())) return game;
  return absl::NotFoundError("no game has been finished yet; play one, or give its id");
}

void NoteOpenGame(const GameLocation& game) {
  if (!WriteLocation(system::Note::About(kOpenGamesFolder, game.id), game).ok()) return;
  for (int newer = 0; const system::Note& note : system::Note::AllIn(kOpenGamesFolder)) {
    if (newer++ >= kMostOpenGames) note.Remove();
  }
}

void ForgetOpenGame(const std::string& id) { system::Note::About(kOpenGamesFolder, id).Remove(); }

std::vector<GameLocation> OpenGames() {
  std::vector<GameLocation> games;
  for (const system::Note& note : system::Note::AllIn(kOpenGamesFolder)) {
    if (const absl::StatusOr<GameLocation> game = ReadLocation(note); game.ok())
      games.push_back(*game);
  }
  return games;
}

absl::Status SaveDailyGame(const std::string& fingerprint, const GameLocation& game) {
  return WriteLocation(system::Note::About(kDailyGamesFolder, fingerprint), game);
}

absl::StatusOr<GameLocation> LoadDailyGame(const std::string& fingerprint) {
  return ReadLocation(system::Note::About(kDailyGamesFolder, fingerprint));
}

}  // namespace hangman::state
