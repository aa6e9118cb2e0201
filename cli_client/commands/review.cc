#include "cli_client/api/review.h"

#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/remote_game.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/referee/journal_game.h"
#include "cli_client/reports/review_report.h"
#include "cli_client/state/game_notes.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::commands {
namespace {

struct ReviewFlags {
  std::string game;
  std::optional<std::string> journal;
  api::Endpoint chooser;
  api::Endpoint guesser;
  std::string dictionary;
  ClientFlags client;
  bool full = false;
  bool json = false;
};

absl::Status FillInLastGame(ReviewFlags& flags) {
  ASSIGN_OR_RETURN(const state::GameLocation last, state::LoadLastGame());
  flags.game = last.id;
  return TakeFromLocation(last, flags.chooser, flags.dictionary, flags.client.reading);
}

absl::Status Report(const v1::Game& game, const api::GuesserClient& guesser,
                    const ReviewFlags& flags) {
  ASSIGN_OR_RETURN(const auto review, api::Review(guesser, game, /*with_offensive=*/flags.json));
  const auto print_text = flags.full ? reports::PrintFullReview : reports::PrintReview;
  (flags.json ? reports::PrintReviewJson : print_text)(game, review);
  return absl::OkStatus();
}

absl::Status ReviewFromJournal(const ReviewFlags& flags, const std::string& path) {
  std::optional<int> number;
  if (!flags.game.empty()) {
    ASSIGN_OR_RETURN(number, base::ParseCount(flags.game));
  }
  ASSIGN_OR_RETURN(const referee::JournalGame found, referee::JournalGame::Find(path, number));
  ClientSetup client(flags.client);
  RETURN_IF_ERROR(
      client.lists.Resolve(flags.dictionary.empty() ? found.dictionary.name() : flags.dictionary)
          .status());
  if (!flags.json) reports::PrintJournalHeading(found.entry);
  ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                   client.connector.ConnectChooser(flags.chooser));
  ASSIGN_OR_RETURN(const api::GuesserClient guesser,
                   client.connector.ConnectGuesser(flags.guesser, found.dictionary, chooser));
  ASSIGN_OR_RETURN(const auto offer, api::Describe(guesser, found.dictionary));
  ASSIGN_OR_RETURN(const words::Alphabet alphabet, rpc::AlphabetOf(offer.dictionaries(0)));
  ASSIGN_OR_RETURN(const v1::Game game, found.ToMessage(alphabet));
  return Report(game, guesser, flags);
}

absl::Status Review(ReviewFlags flags) {
  if (flags.journal) return ReviewFromJournal(flags, *flags.journal);
  if (flags.game.empty()) RETURN_IF_ERROR(FillInLastGame(flags));
  flags.client.connect.saves_games = true;
  ClientSetup client(flags.client);
  RETURN_IF_ERROR(client.lists.Resolve(flags.dictionary).status());
  ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                   client.connector.ConnectChooser(flags.chooser));
  ASSIGN_OR_RETURN(const api::RemoteGame game, api::RemoteGame::Resume(chooser, flags.game));
  if (!game.over()) {
    return absl::FailedPreconditionError(
        "that game is not over; go on with it by: hangman play --game " + flags.game);
  }
  ASSIGN_OR_RETURN(
      const api::GuesserClient guesser,
      client.connector.ConnectGuesser(flags.guesser, game.state().dictionary(), chooser));
  return Report(game.state(), guesser, flags);
}

}  // namespace

void AddReview(flags::Command& program) {
  flags::Command& command = program.AddCommand("review", "Where a finished game was won or lost.",
                                               R"(Examples:
  hangman review
  hangman review 0f3a9c5e7b1d4a2f8c6e0b9d7a5f3c1e --json
  hangman review 17 --journal run.jsonl)");
  const auto flags = std::make_shared<ReviewFlags>();
  command.AddOption({"GAME", "ID", "Default: the last one you finished"}, flags->game,
                    flags::ParseText);
  command.AddOption({"--journal", "FILE", "Take GAME, a number, from a match's journal"},
                    flags->journal, flags::ParseText);
  command.AddSwitch({"--full", "Show every figure of every move"}, flags->full);
  AddServiceFlag(command, "chooser", flags->chooser);
  AddServiceFlag(command, "guesser", flags->guesser);
  command.AddOption({"--dictionary", "FILE", "The game's list, if it was a file"},
                    flags->dictionary, flags::ParseText);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Review(*flags); });
}

}  // namespace hangman::commands
