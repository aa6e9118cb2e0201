#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli_client/api/word_lists.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/words_report.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "engine/base/status_macros.h"
#include "runtime/flags/shared_flags.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/word_files/layouts.h"
#include "runtime/word_files/reader.h"

namespace hangman::commands {
namespace {

struct WordsFlags {
  std::string file;
  word_files::ReadingOptions reading;
  bool list = false;
  bool entries = false;
  bool json = false;
};

absl::Status ShowWords(const WordsFlags& flags) {
  if (flags.file.empty()) {
    return absl::InvalidArgumentError("name a file, as in \"hangman words animals.txt\"");
  }
  const bool bundled =
      std::ranges::count(word_files::BundledNames(), flags.file) > 0 && !api::NamesFile(flags.file);
  ASSIGN_OR_RETURN(const word_files::WordFile list,
                   bundled ? word_files::ReadBundled(flags.file, flags.reading)
                           : word_files::ReadWordList(flags.file, flags.reading));
  const std::vector<std::string>& entries = list.spellings.empty() ? list.words : list.spellings;
  if (flags.list || flags.entries) {
    terminal::WarnEach(word_files::WarningsAbout(list, flags.file));
    if (flags.entries) {
      reports::PrintEntries(list);
    } else {
      terminal::SayEach(entries);
    }
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(const auto dictionary, word_files::MakeDictionary(flags.file, list));
  (flags.json ? reports::PrintReadingJson : reports::PrintReading)(list, entries,
                                                                   rpc::InfoOf(*dictionary));
  return absl::OkStatus();
}

}  // namespace

void AddWords(flags::Command& program) {
  flags::Command& command = program.AddCommand(
      "words", "How a word list is read.",
      absl::StrJoin(terminal::Wrap("Layouts: " + word_files::LayoutNames(), 79), "\n") + R"(

Examples:
  hangman words animals.csv
  hangman words tiere.txt --encoding windows-1252 --list
  hangman words week-3.txt --spelling)");
  const auto flags = std::make_shared<WordsFlags>();
  command.AddOption({"FILE", "NAME|FILE", "The list"}, flags->file, flags::ParseText);
  command.AddSwitch({"--list", "Print the words instead, one a line"}, flags->list);
  command.AddSwitch({"--entries", "Print the entries instead, as a line of JSON each"},
                    flags->entries);
  command.AddSwitch({"--spelling", "Read it as play --words does, with phrases"},
                    flags->reading.phrases);
  AddJsonFlag(command, flags->json);
  flags::AddReadingFlags(command, flags->reading);
  command.SetAction([flags] { return ShowWords(*flags); });
}

}  // namespace hangman::commands
