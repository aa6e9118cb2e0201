#include <atomic>
#include <csignal>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/learner_export.h"
#include "cli_client/reports/training_report.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/progress.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "engine/words/lengths.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/entropy.h"

namespace hangman::commands {
namespace {

constexpr int kUsualHangmanGames = 20'000;
constexpr int kUsualTicTacToeGames = 200'000;

struct TrainFlags {
  v1::LearntGame game = v1::LEARNT_GAME_UNSPECIFIED;
  std::optional<int> games;
  api::Endpoint chooser;
  api::Endpoint guesser;
  std::optional<words::LengthRange> lengths;
  std::optional<int> misses;
  std::string dictionary = std::string(word_files::kDefaultDictionary);
  std::optional<uint64_t> seed;
  bool uniform = false;
  bool exports = false;
  std::optional<std::string> file;
  bool resets = false;
  ClientFlags client;
  bool json = false;
};

std::atomic<bool> training_interrupted = false;

// The first Ctrl-C ends the training in good order. A second ends the process.
void CatchInterruption() {
  struct sigaction action = {};
  action.sa_handler = [](int) { training_interrupted = true; };
  action.sa_flags = SA_RESTART | SA_RESETHAND;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction earlier = {};
    sigaction(signal, nullptr, &earlier);
    if (earlier.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

absl::StatusOr<v1::LearntGame> ParseLearntGame(absl::string_view text) {
  if (text == "hangman") return v1::LEARNT_GAME_HANGMAN;
  if (text == "tictactoe") return v1::LEARNT_GAME_TICTACTOE;
  return absl::InvalidArgumentError(base::Quote(text) + " is neither hangman nor tictactoe");
}

absl::Status CheckTrainUsage(const TrainFlags& flags) {
  if (flags.game == v1::LEARNT_GAME_UNSPECIFIED) {
    return absl::InvalidArgumentError("name the game: train hangman, or train tictactoe");
  }
  if (flags.game == v1::LEARNT_GAME_TICTACTOE &&
      (!flags.chooser.name.empty() || flags.lengths || flags.misses)) {
    return absl::InvalidArgumentError("--chooser, --length and --misses are for hangman only");
  }
  if (flags.file && !flags.exports)
    return absl::InvalidArgumentError("a FILE is for --export only");
  if ((flags.games ? 1 : 0) + (flags.exports ? 1 : 0) + (flags.resets ? 1 : 0) > 1) {
    return absl::InvalidArgumentError("give only one of --games, --export and --reset");
  }
  return absl::OkStatus();
}

// A remote guesser trains against the chooser that it was started with: no request names an
// address for a service to call.
absl::StatusOr<api::GuesserClient> TrainingGuesser(const TrainFlags& flags, ClientSetup& client) {
  ASSIGN_OR_RETURN(const auto address, flags.guesser.RemoteAddress(api::Side::kGuesser));
  const bool embedded = !address && !flags.guesser.command;
  if (!embedded && (flags.chooser.address || flags.chooser.command)) {
    return absl::InvalidArgumentError(
        "a guesser service trains against the chooser that it was started with; give --chooser a "
        "strategy alone");
  }
  if (embedded && flags.game == v1::LEARNT_GAME_HANGMAN) {
    ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                     client.connector.ConnectChooser(flags.chooser));
    client.connector.TrainAgainst(chooser);
  }
  return client.connector.ConnectGuesser(flags.guesser);
}

absl::StatusOr<v1::TrainRequest> TrainRequestFor(const TrainFlags& flags, ClientSetup& client,
                                                 const api::GuesserClient& guesser) {
  const bool hangman = flags.game == v1::LEARNT_GAME_HANGMAN;
  v1::TrainRequest request;
  request.set_game(flags.game);
  request.set_games(flags.games.value_or(hangman ? kUsualHangmanGames : kUsualTicTacToeGames));
  request.set_seed(flags.seed ? *flags.seed : system::ShortSeed());
  request.set_exploration(flags.uniform ? v1::EXPLORATION_UNIFORM : v1::EXPLORATION_BY_SCORE);
  if (!hangman) return request;

  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, api::Describe(guesser, dictionary));
  ASSIGN_OR_RETURN(const words::Lengths lengths,
                   rpc::LengthsIn(offer.dictionaries(0), flags.lengths));
  for (const words::Lengths::Entry& entry : lengths.entries()) request.add_lengths(entry.length);
  *request.mutable_dictionary() = rpc::RefTo(offer.dictionaries(0));
  request.set_chooser(flags.chooser.strategy.empty() ? std::string(strategies::kDefaultChooser)
                                                     : flags.chooser.strategy);
  request.set_with_standing(true);
  request.set_misses(flags.misses.value_or(rules::kDefaultMisses));
  return request;
}

absl::Status RunTraining(const api::GuesserClient& guesser, const v1::TrainRequest& request,
                         bool json) {
  CatchInterruption();
  std::vector<v1::TrainResponse> curve;
  terminal::Progress progress;
  progress.ShowNow(0, request.games(), "games; Ctrl-C stops, and keeps what is learnt");
  absl::Status status = guesser.Stream(
      &api::GuesserStub::Train, request, absl::Hours(7 * 24),
      [&](const v1::TrainResponse& point) {
        curve.push_back(point);
        progress.Show(point.games(), request.games(),
                      "games; " + reports::DescribePoint(request, point));
      },
      [] { return training_interrupted.load(); });
  progress.Clear();
  if (training_interrupted && absl::IsCancelled(status)) status = absl::OkStatus();
  if (status.ok() || !curve.empty())
    (json ? reports::PrintTrainingJson : reports::PrintTraining)(request, curve);
  return status;
}

absl::Status Train(const TrainFlags& flags) {
  RETURN_IF_ERROR(CheckTrainUsage(flags));
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const api::GuesserClient guesser, TrainingGuesser(flags, client));
  if (flags.exports) return reports::ExportTable(guesser, flags.game, flags.file, flags.json);
  if (!flags.resets) {
    ASSIGN_OR_RETURN(const v1::TrainRequest request, TrainRequestFor(flags, client, guesser));
    return RunTraining(guesser, request, flags.json);
  }
  v1::ResetLearnerRequest reset;
  reset.set_game(flags.game);
  RETURN_IF_ERROR(guesser.Call(&api::GuesserStub::ResetLearner, reset, api::kLongCall).status());
  if (flags.json) {
    terminal::SayJson({{"positions", 0}});
  } else {
    terminal::Say("The learner has forgotten all that it knew of this game.");
  }
  return absl::OkStatus();
}

}  // namespace

void AddTrain(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("train", "Let the learner play hangman or tictactoe.", R"(Examples:
  hangman train tictactoe --games 200000
  hangman train hangman --chooser evil --length 7 --misses 8 --games 50000
  hangman train tictactoe --export table.tsv
  hangman train hangman --reset)");
  const auto flags = std::make_shared<TrainFlags>();
  command.AddOption({"GAME", "NAME", "hangman or tictactoe"}, flags->game, ParseLearntGame);
  command.AddOption({"FILE", "PATH", "A new file for --export"}, flags->file, flags::ParseText);
  command.AddOption({"--games", "N",
                     absl::StrCat("Default: ", kUsualHangmanGames, ", or ", kUsualTicTacToeGames,
                                  " of tictactoe")},
                    flags->games, base::ParseCount);
  command.AddOption(
      {"--chooser", "C", absl::StrCat("The opponent (default ", strategies::kDefaultChooser, ")")},
      flags->chooser, api::Endpoint::Parse);
  command.AddOption({"--length", "N|A-B", "Word lengths (default all)"}, flags->lengths,
                    words::LengthRange::Parse);
  AddMissesFlag(command, flags->misses);
  AddDictionaryFlag(command, flags->dictionary);
  AddSeedFlag(command, flags->seed);
  command.AddSwitch({"--uniform", "Try moves evenly, not by their scores"}, flags->uniform);
  command.AddSwitch({"--export", "List the table instead"}, flags->exports);
  command.AddSwitch({"--reset", "Empty the table instead"}, flags->resets);
  AddServiceFlag(command, "guesser", flags->guesser);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Train(*flags); });
}

}  // namespace hangman::commands
