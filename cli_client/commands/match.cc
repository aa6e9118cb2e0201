#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/commands.h"
#include "cli_client/embedded/embedded.h"
#include "cli_client/referee/grpc_seats.h"
#include "cli_client/referee/pairing.h"
#include "cli_client/referee/report.h"
#include "cli_client/services.h"
#include "cli_client/views/progress.h"
#include "engine/text.h"
#include "runtime/entropy.h"
#include "runtime/search_flags.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

constexpr int kDefaultGames = 1000;

struct MatchFlags {
  std::vector<Player> choosers;
  std::vector<Player> guessers;
  std::optional<int> games;
  bool all_words = false;
  std::optional<LengthRange> lengths;
  std::optional<int> misses;
  std::string dictionary = std::string(kDefaultDictionary);
  std::optional<uint64_t> seed;
  SearchLimits limits;
  bool json = false;
};

struct Entrant {
  std::string name;
  bool deterministic;
  std::unique_ptr<Seat> seat;
};

std::vector<Player> WithDefault(std::vector<Player> players, absl::string_view strategy) {
  if (players.empty()) players.emplace_back();
  for (Player& player : players) player = player.Or(strategy);
  return players;
}

absl::Status Match(const MatchFlags& flags) {
  if (flags.games && flags.all_words) {
    return absl::InvalidArgumentError("give --games or --all-words, not both");
  }
  const std::vector<Player> chooser_players = WithDefault(flags.choosers, "random");
  Services services(SavedGames::kLeaveAlone, flags.limits);
  ASSIGN_OR_RETURN(v1::DictionaryRef ref, services.NameDictionary(flags.dictionary));
  ASSIGN_OR_RETURN(const ChooserClient first, services.Chooser(chooser_players.front()));
  ASSIGN_OR_RETURN(const auto first_offer, Describe(first, ref));
  ref = RefTo(first_offer.dictionaries(0));
  ASSIGN_OR_RETURN(const NamedDictionary* list, services.Words(ref, &first));
  ASSIGN_OR_RETURN(const Lengths lengths, Lengths::Of(Describe(*list), flags.lengths));

  std::vector<Entrant> choosers;
  for (const Player& player : chooser_players) {
    ASSIGN_OR_RETURN(const ChooserClient client, services.Chooser(player));
    ASSIGN_OR_RETURN(const auto offer, Describe(client, ref));
    ASSIGN_OR_RETURN(const auto strategy, FindOffered(offer, player.strategy));
    if (flags.all_words && strategy.honesty() != v1::HONESTY_HONEST) {
      return absl::InvalidArgumentError(absl::StrCat("--all-words needs an honest chooser, and ",
                                                     Quote(player.name), " is not one"));
    }
    choosers.push_back(
        {player.name, strategy.deterministic(), NewSeat(client, player.strategy, ref)});
  }
  std::vector<Entrant> guessers;
  for (const Player& player : WithDefault(flags.guessers, kDefaultGuesser)) {
    ASSIGN_OR_RETURN(const GuesserClient client, services.Guesser(player));
    ASSIGN_OR_RETURN(const auto offer, Describe(client, ref));
    ASSIGN_OR_RETURN(const auto strategy, FindOffered(offer, player.strategy));
    guessers.push_back(
        {player.name, strategy.deterministic(), NewSeat(client, player.strategy, ref)});
  }

  // A short seed is easy to type again, and every JSON reader keeps it exact.
  MatchReport report = {.seed = flags.seed.value_or(SecretSeed() % 1'000'000'000),
                        .dictionary = list->name,
                        .fingerprint = list->fingerprint,
                        .misses = flags.misses.value_or(kDefaultMisses)};
  for (const Entrant& chooser : choosers) {
    for (const Entrant& guesser : guessers) {
      const Schedule schedule = [&] {
        if (flags.all_words) return Schedule::EveryWord(list->dictionary, lengths, report.seed);
        if (!flags.games && chooser.deterministic && guesser.deterministic) {
          return Schedule::OncePerLength(lengths, report.seed);
        }
        return Schedule::Sample(lengths, flags.games.value_or(kDefaultGames), report.seed);
      }();
      PairingTally tally = {.chooser = chooser.name, .guesser = guesser.name};
      const std::string label = absl::StrCat(chooser.name, " against ", guesser.name);
      Progress progress;
      RETURN_IF_ERROR(
          PlayPairing({list->dictionary, schedule, *chooser.seat, *guesser.seat, report.misses},
                      [&](const GameResult& result) {
                        tally.Add(result);
                        progress.Show(tally.total.games, schedule.size(), label);
                      }));
      report.pairings.push_back(std::move(tally));
    }
  }
  (flags.json ? PrintJson : PrintTables)(report);
  return absl::OkStatus();
}

}  // namespace

void AddMatch(Command& program) {
  Command& command =
      program.AddCommand("match", "Referee games between every chooser and every guesser given.",
                         ChooserHelp() + "\n" + GuesserHelp() + R"(
Examples:
  hangman match --chooser evil --guesser frequency --misses 26
  hangman match --chooser random --guesser frequency coverage --all-words
  hangman match --chooser random@127.0.0.1:50051 --games 500 --length 5-8 --seed 1 --json)");
  const auto flags = std::make_shared<MatchFlags>();
  command.AddList({.name = "--chooser",
                   .value = "C",
                   .help = "STRATEGY or STRATEGY@HOST:PORT (default random)"},
                  flags->choosers, Player::Parse);
  command.AddList({.name = "--guesser",
                   .value = "G",
                   .help = absl::StrCat("The same (default ", kDefaultGuesser, ")")},
                  flags->guessers, Player::Parse);
  command.AddOption({.name = "--games",
                     .value = "N",
                     .help = "For each pairing (default 1000, or one for each\nlength if neither "
                             "player uses chance)"},
                    flags->games, ParseCount);
  command.AddSwitch({.name = "--all-words", .help = "Give an honest chooser each word in turn"},
                    flags->all_words);
  command.AddOption({.name = "--length", .value = "N|A-B", .help = "Word lengths (default all)"},
                    flags->lengths, LengthRange::Parse);
  AddMissesFlag(command, flags->misses);
  AddDictionaryFlag(command, flags->dictionary);
  AddSeedFlag(command, flags->seed);
  AddSearchFlags(command, flags->limits);
  AddJsonFlag(command, flags->json);
  command.SetAction([flags] { return Match(*flags); });
}

}  // namespace hangman
