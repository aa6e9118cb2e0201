#include "cli_client/play/review.h"

#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/commands.h"
#include "cli_client/play/last_game.h"
#include "cli_client/play/remote_game.h"
#include "cli_client/referee/journal.h"
#include "cli_client/services.h"
#include "engine/base/text.h"
#include "runtime/rpc/positions.h"

namespace hangman {
namespace {

struct ReviewFlags {
  std::string game;
  std::optional<std::string> journal;
  Endpoint chooser;
  Endpoint guesser;
  std::string dictionary;
  ServicesOptions services;
  bool json = false;
};

absl::Status FillInLastGame(ReviewFlags& flags) {
  ASSIGN_OR_RETURN(const LastGame last, LoadLastGame());
  flags.game = last.id;
  if (!flags.chooser.address && !last.address.empty()) {
    ASSIGN_OR_RETURN(flags.chooser.address, Address::Parse(last.address));
  }
  if (flags.dictionary.empty()) {
    flags.dictionary = last.dictionary_file;
    flags.services.reading = last.reading;
  }
  return absl::OkStatus();
}

// The game as a chooser would show it.
v1::Game GameOf(const JournalEntry& entry, const Json& settings) {
  const GameResult& result = entry.result;
  v1::Game game;
  game.set_id(absl::StrCat(entry.number));
  game.set_strategy(entry.pairing.chooser);
  game.mutable_dictionary()->set_name(settings["dictionary"].get<std::string>());
  game.mutable_dictionary()->set_fingerprint(settings["fingerprint"].get<std::string>());
  game.set_misses_allowed(settings["misses"].get<int>());
  game.mutable_position()->set_pattern(result.pattern);
  game.set_status(result.ending == Ending::kWordFound ? v1::GAME_STATUS_WON : v1::GAME_STATUS_LOST);
  game.set_word(result.word);
  game.set_cheated(entry.pairing.chooser_cheats);
  *game.mutable_moves() = MovesThatGave(result.pattern, result.guessed);
  return game;
}

absl::Status ReviewFromJournal(const ReviewFlags& flags, const std::string& path) {
  std::optional<int> number;
  if (!flags.game.empty()) {
    ASSIGN_OR_RETURN(number, ParseCount(flags.game));
  }
  ASSIGN_OR_RETURN(JournalReader journal, JournalReader::Open(path));
  std::optional<JournalEntry> found;
  const absl::Status read = journal.ReadGames([&](const JournalEntry& entry) {
    if (!number || entry.number == *number) found = entry;
    return number && found ? absl::CancelledError() : absl::OkStatus();  // No need to read on.
  });
  if (!absl::IsCancelled(read)) RETURN_IF_ERROR(read);
  if (!found) {
    return absl::NotFoundError(
        absl::StrCat(Quote(path), " holds ", Counted(journal.games(), "game")));
  }
  const v1::Game game = GameOf(*found, journal.settings());

  Services services(flags.services);
  RETURN_IF_ERROR(
      services
          .NameDictionary(flags.dictionary.empty() ? game.dictionary().name() : flags.dictionary)
          .status());
  if (!flags.json) {
    Say(absl::StrCat("Game ", found->number, ": ", found->pairing.chooser, " against ",
                     found->pairing.guesser));
    if (found->result.forfeited()) Say(DescribeForfeit(found->result));
  }
  ASSIGN_OR_RETURN(const ChooserClient chooser, services.Chooser(flags.chooser));
  return ShowReview(game, services, flags.guesser, &chooser, flags.json);
}

absl::Status Review(ReviewFlags flags) {
  if (flags.journal) return ReviewFromJournal(flags, *flags.journal);
  if (flags.game.empty()) RETURN_IF_ERROR(FillInLastGame(flags));
  flags.services.saves_games = true;
  Services services(flags.services);
  RETURN_IF_ERROR(services.NameDictionary(flags.dictionary).status());
  ASSIGN_OR_RETURN(const ChooserClient chooser, services.Chooser(flags.chooser));
  ASSIGN_OR_RETURN(const RemoteGame game, RemoteGame::Resume(chooser, flags.game));
  if (!game.over()) {
    return absl::FailedPreconditionError(
        "that game is not over; go on with it by: hangman play --game " + flags.game);
  }
  return ShowReview(game.state(), services, flags.guesser, &chooser, flags.json);
}

}  // namespace

void AddReview(Command& program) {
  Command& command =
      program.AddCommand("review", "Each move of a finished game beside the best one.",
                         R"(Examples:
  hangman review
  hangman review 0f3a9c5e7b1d4a2f8c6e0b9d7a5f3c1e --json
  hangman review 17 --journal run.jsonl)");
  const auto flags = std::make_shared<ReviewFlags>();
  command.AddOption({.name = "GAME", .value = "ID", .help = "Default: the last one you finished"},
                    flags->game, ParseText);
  command.AddOption(
      {.name = "--journal", .value = "FILE", .help = "Take GAME, a number, from a match's journal"},
      flags->journal, ParseText);
  AddServiceFlag(command, "chooser", flags->chooser);
  AddServiceFlag(command, "guesser", flags->guesser);
  command.AddOption(
      {.name = "--dictionary", .value = "FILE", .help = "The game's list, if it was a file"},
      flags->dictionary, ParseText);
  AddJsonFlag(command, flags->json);
  AddServicesFlags(command, flags->services);
  command.SetAction([flags] { return Review(*flags); });
}

}  // namespace hangman
