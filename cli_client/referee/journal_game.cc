#include "cli_client/referee/journal_game.h"

#include "engine/base/status_macros.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/game_message.h"

namespace hangman::referee {

absl::StatusOr<JournalGame> JournalGame::Find(const std::string& path, std::optional<int> number) {
  ASSIGN_OR_RETURN(JournalReader journal, JournalReader::Open(path));
  std::optional<JournalEntry> found;
  const absl::Status read = journal.ReadGames([&](const JournalEntry& entry) {
    if (!number || entry.number == *number) found = entry;
    return number && found ? absl::CancelledError() : absl::OkStatus();  // No need to read on.
  });
  if (!absl::IsCancelled(read)) RETURN_IF_ERROR(read);
  if (!found) {
    return absl::NotFoundError(
        absl::StrCat(base::Quote(path), " holds ", base::Counted(journal.games(), "game")));
  }
  const system::Json& settings = journal.settings();
  return JournalGame{.entry = *found,
                     .dictionary = rpc::MakeRef(settings["dictionary"], settings["fingerprint"]),
                     .misses = settings["misses"]};
}

absl::StatusOr<v1::Game> JournalGame::ToMessage(const words::Alphabet& alphabet) const {
  const GameResult& result = entry.result;
  const rpc::Moves moves = rpc::MovesThatGave(result.pattern, result.guessed);
  ASSIGN_OR_RETURN(std::vector<rules::Position> positions,
                   rpc::ReplayGame(alphabet, result.scheduled.length, misses, moves));
  // A game that was forfeited, or lost to penalties, ends where it stood.
  if (result.forfeited() || !result.penalties.empty()) positions.back().RecordResignation();
  return rpc::WriteGame({.id = absl::StrCat(entry.number),
                         .strategy = entry.pairing.chooser,
                         .dictionary = dictionary,
                         .misses_allowed = misses,
                         .moves = moves,
                         .word = result.word,
                         .cheated = entry.pairing.chooser_cheats},
                        positions.back());
}

}  // namespace hangman::referee
