#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli_client/commands/commands.h"
#include "cli_client/reports/words_report.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "engine/base/status_macros.h"
#include "runtime/flags/shared_flags.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/folders.h"
#include "runtime/word_files/layouts.h"
#include "runtime/word_files/reader.h"

namespace hangman::commands {
namespace {

struct WordsFlags {
  std::string file;
  word_files::ReadingOptions reading;
  bool list = false;
  bool json = false;
};

absl::Status ShowWords(const WordsFlags& flags) {
  if (flags.file.empty()) {
    return absl::InvalidArgumentError("name a file, as in \"hangman words animals.txt\"");
  }
  const bool bundled =
      std::ranges::count(word_files::kBundledDictionaries, absl::string_view(flags.file)) > 0;
  ASSIGN_OR_RETURN(
      const word_files::WordFile list,
      word_files::ReadWordList(bundled ? system::BundledFile(flags.file).string() : flags.file,
                               flags.reading));
  const std::vector<std::string>& entries = list.spellings.empty() ? list.words : list.spellings;
  if (flags.list) {
    terminal::WarnEach(word_files::WarningsAbout(list, flags.file));
    terminal::SayEach(entries);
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
  command.AddSwitch({"--spelling", "Read it as play --words does, with phrases"},
                    flags->reading.phrases);
  AddJsonFlag(command, flags->json);
  flags::AddReadingFlags(command, flags->reading);
  command.SetAction([flags] { return ShowWords(*flags); });
}

}  // namespace hangman::commands
