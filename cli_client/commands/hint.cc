#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/commands.h"
#include "cli_client/embedded/embedded.h"
#include "cli_client/lengths.h"
#include "cli_client/services.h"
#include "cli_client/views/table.h"
#include "cli_client/views/terminal.h"
#include "engine/rules/position.h"
#include "engine/text.h"
#include "runtime/search_flags.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

constexpr int kLettersShown = 10;

struct HintFlags {
  std::optional<std::string> pattern;
  std::string guessed;
  std::optional<int> misses_left;
  Player guesser;
  std::string dictionary = std::string(kDefaultDictionary);
  SearchLimits limits;
  bool json = false;
};

absl::StatusOr<v1::Position> AskedPosition(const HintFlags& flags, const std::string& pattern,
                                           const v1::DictionaryInfo& list) {
  ASSIGN_OR_RETURN(const Alphabet alphabet, Alphabet::OfLetters(list.alphabet()));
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
  json["letters"] = Json::array();
  for (const auto& ranked : hint.letters()) {
    json["letters"].push_back(
        {{"letter", ranked.letter()}, {"words", ranked.words()}, {"score", ranked.score()}});
  }
  return json;
}

void ShowHint(const v1::GetGuessRequest& request, const v1::GetGuessResponse& hint) {
  Say(absl::StrCat("Guess ", Quote(hint.letter()), ", says ", request.strategy(), "."));
  const std::string where =
      absl::StrCat(" of ", Quote(request.dictionary().name()),
                   hint.candidates() > 1 ? " fit " : " fits ", request.position().pattern(), ".");
  if (hint.candidates() == 0) {
    Say("No word" + where);
    return;
  }
  Say(Counted(hint.candidates(), "word") + where);
  if (hint.has_forced_win()) {
    Say(absl::StrCat("With ", Counted(request.position().misses_left(), "miss", "misses"),
                     " left, ",
                     hint.forced_win() ? "this guess is proven to win, whichever it is."
                                       : "no guess is sure to win."));
  }
  if (hint.limit_reached()) Say("The search hit its limit, so there may be a better guess.");
  if (hint.letters().empty()) return;
  Say();
  Table table({{"Letter", Table::Align::kLeft}, {"Words with it"}, {"Share"}});
  for (int shown = 0; const auto& ranked : hint.letters()) {
    if (ranked.words() == 0 || ++shown > kLettersShown) continue;
    table.AddRow(
        {ranked.letter(), Grouped(ranked.words()), Percent(ranked.words(), hint.candidates())});
  }
  table.Print();
}

absl::Status Hint(const HintFlags& flags) {
  if (!flags.pattern) {
    return absl::InvalidArgumentError("the pattern must follow hint, as in \"hangman hint -oo-\"");
  }
  Services services({.limits = flags.limits});
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, services.NameDictionary(flags.dictionary));
  ASSIGN_OR_RETURN(const GuesserClient guesser, services.Guesser(flags.guesser));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, Describe(guesser, dictionary));
  const v1::DictionaryInfo& list = offer.dictionaries(0);

  v1::GetGuessRequest request;
  request.set_strategy(flags.guesser.strategy.empty() ? DefaultStrategy(offer, kDefaultGuesser)
                                                      : flags.guesser.strategy);
  *request.mutable_dictionary() = RefTo(list);
  ASSIGN_OR_RETURN(*request.mutable_position(), AskedPosition(flags, *flags.pattern, list));
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint,
                   guesser.Call(&GuesserStub::GetGuess, request, kLongCall));

  // The word may be one that the list lacks, so this is no reason to refuse a letter.
  const int length = static_cast<int>(Decode(request.position().pattern()).size());
  if (const auto lengths = Lengths::Of(list, LengthRange{length, length}); !lengths.ok()) {
    Warn(lengths.status().message());
  }
  if (flags.json) {
    SayJson(HintJson(hint));
  } else {
    ShowHint(request, hint);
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
  command.AddOption({.name = "--guesser",
                     .value = "G",
                     .help = absl::StrCat("STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND\n(default ",
                                          kDefaultGuesser, ")")},
                    flags->guesser, Player::Parse);
  AddDictionaryFlag(command, flags->dictionary);
  AddSearchFlags(command, flags->limits);
  AddJsonFlag(command, flags->json);
  command.SetAction([flags] { return Hint(*flags); });
}

}  // namespace hangman
