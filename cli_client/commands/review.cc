#include "cli_client/play/review.h"

#include <memory>
#include <optional>
#include <string>

#include "cli_client/commands/commands.h"
#include "cli_client/play/last_game.h"
#include "cli_client/play/open_game.h"
#include "cli_client/services.h"
#include "runtime/search_flags.h"

namespace hangman {
namespace {

struct ReviewFlags {
  std::string game;
  Player chooser;
  Player guesser;
  std::string dictionary;
  SearchLimits limits;
  bool json = false;
};

absl::Status FillInLastGame(ReviewFlags& flags) {
  ASSIGN_OR_RETURN(const LastGame last, LoadLastGame());
  flags.game = last.id;
  if (!flags.chooser.address && !last.address.empty()) {
    ASSIGN_OR_RETURN(flags.chooser.address, Address::Parse(last.address));
  }
  if (flags.dictionary.empty()) flags.dictionary = last.dictionary_file;
  return absl::OkStatus();
}

absl::Status Review(ReviewFlags flags) {
  if (flags.game.empty()) RETURN_IF_ERROR(FillInLastGame(flags));
  Services services(SavedGames::kUse, flags.limits);
  RETURN_IF_ERROR(services.NameDictionary(flags.dictionary).status());
  ASSIGN_OR_RETURN(const ChooserClient chooser, services.Chooser(flags.chooser));
  ASSIGN_OR_RETURN(const OpenGame game, OpenGame::Resume(chooser, flags.game));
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
  hangman review 0f3a9c5e7b1d4a2f8c6e0b9d7a5f3c1e --json)");
  const auto flags = std::make_shared<ReviewFlags>();
  command.AddOption({.name = "GAME", .value = "ID", .help = "Default: the last one you finished"},
                    flags->game, ParseText);
  AddServiceFlag(command, "chooser", flags->chooser);
  AddServiceFlag(command, "guesser", flags->guesser);
  command.AddOption(
      {.name = "--dictionary", .value = "FILE", .help = "The game's list, if it was a file"},
      flags->dictionary, ParseText);
  AddSearchFlags(command, flags->limits);
  AddJsonFlag(command, flags->json);
  command.SetAction([flags] { return Review(*flags); });
}

}  // namespace hangman
