#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/commands/commands.h"
#include "cli_client/embedded/embedded.h"
#include "cli_client/lengths.h"
#include "cli_client/services.h"
#include "cli_client/views/hint_text.h"
#include "cli_client/views/shading.h"
#include "cli_client/views/table.h"
#include "cli_client/views/terminal.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"

namespace hangman {
namespace {

constexpr int kLettersShown = 10;

struct HintFlags {
  std::optional<std::string> pattern;
  std::string guessed;
  std::optional<int> misses_left;
  Endpoint guesser;
  std::string dictionary = std::string(kDefaultDictionary);
  std::optional<uint64_t> seed;
  ServicesOptions services;
  bool json = false;
};

absl::StatusOr<v1::Position> AskedPosition(const HintFlags& flags, const std::string& pattern,
                                           const v1::DictionaryInfo& list) {
  ASSIGN_OR_RETURN(const Alphabet alphabet, AlphabetOf(list));
  ASSIGN_OR_RETURN(const Position position, Position::Read(alphabet, pattern, flags.guessed, 1));
  v1::Position message;
  WritePosition(position, &message);
  message.set_misses_left(
      flags.misses_left.value_or(std::max(1, kDefaultMisses - position.missed().size())));
  return message;
}

Json HintJson(const v1::GetGuessResponse& hint) {
  Json json;
  json["letter"] = hint.letter();
  json["candidates"] = hint.candidates();
  json["proven"] = hint.proven();
  json["forced_win"] = hint.has_forced_win() ? Json(hint.forced_win()) : Json();
  json["limit_reached"] = hint.limit_reached();
  json["turned_to"] = hint.turned_to().empty() ? Json() : Json(hint.turned_to());
  json["words"] = std::vector(hint.words().begin(), hint.words().end());
  json["letters"] = Json::array();
  for (const auto& ranked : hint.letters()) {
    json["letters"].push_back(
        {{"letter", ranked.letter()}, {"words", ranked.words()}, {"score", ranked.score()}});
  }
  return json;
}

void ShowLetters(const v1::GetGuessResponse& hint, bool learnt) {
  const bool counted = hint.candidates() > 0;
  Table table({{"Letter", Table::Align::kLeft},
               {counted ? "Words with it" : ""},
               {counted ? "Share" : "Chance"},
               {learnt ? "Score" : ""}});
  for (int shown = 0; const auto& ranked : hint.letters()) {
    if (((counted && !learnt) ? ranked.words() : ranked.score()) == 0 || ++shown > kLettersShown)
      continue;
    table.AddRow({ranked.letter(), counted ? Grouped(ranked.words()) : "",
                  counted ? Percent(ranked.words(), hint.candidates())
                          : absl::StrFormat("%.1f%%", 100 * ranked.score()),
                  learnt ? absl::StrFormat("%.3f", ranked.score()) : ""});
  }
  table.Print();
}

void ShowHint(const v1::GetGuessRequest& request, const v1::GetGuessResponse& hint, bool learns) {
  SayEach(DescribeHint(request, hint));
  if (!hint.words().empty()) SayEach(Wrap("Candidates: " + absl::StrJoin(hint.words(), ", "), 80));
  // Without a candidate, a guesser that goes by the list alone has nothing to rank by.
  if (hint.letters().empty() || (hint.candidates() == 0 && hint.letters(0).score() == 0)) return;
  const bool learnt = learns && hint.turned_to().empty();
  Say();
  ShowLetters(hint, learnt);
  Say();
  Say(learnt ? "By what it has learnt (+ is above the average score, - below):"
             : "All letters (+ is likelier than the average letter, - less likely):");
  SayLines(ListShades(learnt ? ShadeByScore(hint) : ShadeByHits(hint)));
}

absl::Status Hint(const HintFlags& flags) {
  if (!flags.pattern) {
    return absl::InvalidArgumentError("the pattern must follow hint, as in \"hangman hint -oo-\"");
  }
  Services services(flags.services);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, services.NameDictionary(flags.dictionary));
  ASSIGN_OR_RETURN(const GuesserClient guesser, services.Guesser(flags.guesser));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, Describe(guesser, dictionary));
  const v1::DictionaryInfo& list = offer.dictionaries(0);

  v1::GetGuessRequest request;
  request.set_strategy(StrategyOf(flags.guesser, offer, kDefaultGuesser));
  if (flags.seed) request.set_seed(*flags.seed);
  *request.mutable_dictionary() = RefTo(list);
  ASSIGN_OR_RETURN(*request.mutable_position(), AskedPosition(flags, *flags.pattern, list));
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint,
                   guesser.Call(&GuesserStub::GetGuess, request, kLongCall));

  // The word may be one that the list lacks, so this is no reason to refuse a letter.
  const int length = static_cast<int>(Decode(request.position().pattern()).size());
  if (const auto lengths = LengthsIn(list, LengthRange{length, length}); !lengths.ok()) {
    Warn(lengths.status().message());
  }
  if (flags.json) {
    SayJson(HintJson(hint));
  } else {
    const absl::StatusOr<v1::GuesserStrategy> strategy = FindOffered(offer, request.strategy());
    ShowHint(request, hint, strategy.ok() && strategy->learns());
  }
  return absl::OkStatus();
}

}  // namespace

void AddHint(Command& program, std::vector<std::string>& arguments) {
  Command& command = program.AddCommand(
      "hint", "The next letter for a position: hint PATTERN.",
      "PATTERN comes first, with -, _, ? or . for each hidden letter.\n\n" + GuesserHelp() + R"(
Examples:
  hangman hint -a--ma-
  hangman hint ---s --guessed eat --misses-left 2
  hangman hint sc__nc_ --guesser coverage --dictionary common --json)");
  const auto flags = std::make_shared<HintFlags>();
  if (arguments.size() >= 2 && arguments[0] == "hint" && arguments[1] != "--help") {
    flags->pattern = arguments[1];
    arguments.erase(arguments.begin() + 1);
  }
  AddGuessedFlag(command, flags->guessed);
  command.AddOption({.name = "--misses-left",
                     .value = "N",
                     .help = "Default: 6 less the misses so far, and at least 1"},
                    flags->misses_left, ParseCount);
  AddGuesserFlag(command, flags->guesser);
  AddSeedFlag(command, flags->seed);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddServicesFlags(command, flags->services);
  command.SetAction([flags] { return Hint(*flags); });
}

}  // namespace hangman
