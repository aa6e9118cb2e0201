#include "cli_client/arguments.h"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "cli_client/bots/line_services.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

absl::StatusOr<Endpoint> Endpoint::Parse(absl::string_view text) {
  RETURN_IF_ERROR(ParseText(text).status());
  if (absl::string_view command = text; absl::ConsumePrefix(&command, "exec:")) {
    if (command.empty()) return absl::InvalidArgumentError("a command must follow exec:");
    return Endpoint{.name = Printable(text),
                    .strategy = std::string(kLineStrategy),
                    .command = std::string(command)};
  }
  const size_t at = text.find('@');
  Endpoint player = {.name = Printable(text), .strategy = Printable(text.substr(0, at))};
  if (at != absl::string_view::npos) {
    ASSIGN_OR_RETURN(player.address, Address::Parse(text.substr(at + 1)));
  }
  return player;
}

absl::StatusOr<LengthRange> LengthRange::Parse(absl::string_view text) {
  // A length below 1 passes, to be refused with the list's own lengths like any other without
  // words.
  const size_t dash = text.find('-', 1);
  LengthRange range{};
  if (absl::SimpleAtoi(text.substr(0, dash), &range.shortest) &&
      absl::SimpleAtoi(dash == absl::string_view::npos ? text : text.substr(dash + 1),
                       &range.longest) &&
      range.shortest <= range.longest && (range.shortest >= 1 || dash == absl::string_view::npos)) {
    return range;
  }
  return absl::InvalidArgumentError(
      absl::StrCat(Quote(text), " is not a length such as 7, or a range such as 5-8"));
}

std::string LengthRange::ToString() const {
  return shortest == longest ? absl::StrCat(shortest) : absl::StrCat(shortest, "-", longest);
}

bool NamesFile(const std::string& argument) {
  if (std::ranges::find(kBundledDictionaries, absl::string_view(argument)) !=
      kBundledDictionaries.end()) {
    return false;
  }
  std::error_code ignored;
  return argument.find_first_of("./") != std::string::npos ||
         std::filesystem::is_regular_file(argument, ignored);
}

void AddBotFlags(Command& command, BotOptions& bots, const std::string& default_timeout) {
  command.AddOption(
      {.name = "--move-timeout",
       .value = "T",
       .help = "Such as 500ms or 2s\n(default " + default_timeout + ")"},
      bots.move_timeout, [](absl::string_view text) -> absl::StatusOr<absl::Duration> {
        absl::Duration time;
        const bool read =
            absl::ParseDuration(text, &time) || absl::ParseDuration(absl::StrCat(text, "s"), &time);
        if (read && time > absl::ZeroDuration()) return time;
        return absl::InvalidArgumentError(Quote(text) + " is not a time such as 500ms, 2s or 1m");
      });
  command.AddOption(
      {.name = "--bot-log", .value = "FILE", .help = "Append exec: bots' standard error to FILE"},
      bots.log_file, ParseText);
}

void AddDictionaryFlag(Command& command, std::string& dictionary) {
  command.AddOption({.name = "--dictionary",
                     .value = "NAME|FILE",
                     .help = "common, scrabble, example or your own\n(default " + dictionary + ")"},
                    dictionary, ParseText);
}

void AddGuessedFlag(Command& command, std::string& guessed) {
  command.AddOption({.name = "--guessed",
                     .value = "LETTERS",
                     .help = "Letters tried; those shown may be left out"},
                    guessed, [](absl::string_view text) -> absl::StatusOr<std::string> {
                      std::string letters(text);
                      // People also write "a,e,i" and "a e i".
                      std::erase_if(letters, [](char c) { return c == ',' || c == ' '; });
                      return letters;
                    });
}

void AddServiceFlag(Command& command, const std::string& role, Endpoint& player) {
  command.AddOption(
      {.name = "--" + role, .value = "@HOST:PORT", .help = "The " + role + " service to ask"},
      player, Endpoint::Parse);
}

void AddGuesserFlag(Command& command, Endpoint& guesser) {
  command.AddOption({.name = "--guesser",
                     .value = "G",
                     .help = absl::StrCat("STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND\n(default ",
                                          kDefaultGuesser, ")")},
                    guesser, Endpoint::Parse);
}

void AddPlainFlag(Command& command, bool& plain) {
  command.AddSwitch({.name = "--plain", .help = "Line by line, as suits a screen reader"}, plain);
}

void AddJsonFlag(Command& command, bool& json) {
  command.AddSwitch({.name = "--json", .help = "Write JSON, and ask nothing"}, json);
}

void AddMissesFlag(Command& command, std::optional<int>& misses) {
  command.AddOption({.name = "--misses", .value = "N", .help = "The Nth miss loses (default 6)"},
                    misses, ParseCount);
}

void AddSeedFlag(Command& command, std::optional<uint64_t>& seed) {
  command.AddOption({.name = "--seed", .value = "N", .help = "The same seed gives the same games"},
                    seed, ParseSeed);
}

}  // namespace hangman
