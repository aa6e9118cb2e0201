#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli_client/arguments.h"
#include "cli_client/clients.h"
#include "cli_client/commands/commands.h"
#include "cli_client/views/style.h"
#include "cli_client/views/terminal.h"
#include "engine/base/text.h"
#include "runtime/flags/shared_flags.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/folders.h"
#include "runtime/word_files/layouts.h"

namespace hangman {
namespace {

constexpr size_t kWordsSampled = 8;

struct WordsFlags {
  std::string file;
  ReadingOptions reading;
  bool list = false;
  bool json = false;
};

void SayFact(const std::string& name, absl::string_view text) {
  constexpr int kIndent = 13;
  std::string head = name + ":";
  for (const std::string& line : Wrap(text, 80 - kIndent)) {
    head.resize(kIndent, ' ');
    Say(std::exchange(head, "") + line);
  }
}

void PrintReading(const WordFile& list, std::span<const std::string> entries,
                  const v1::DictionaryInfo& info) {
  SayFact("Words",
          absl::StrCat(Grouped(std::ssize(entries)), ": ",
                       absl::StrJoin(entries.first(std::min(entries.size(), kWordsSampled)), ", "),
                       entries.size() > kWordsSampled ? ", ..." : ""));
  std::string skipped = Grouped(list.skipped);
  for (const char* lead = ", such as "; const std::string& entry : list.skipped_examples) {
    absl::StrAppend(&skipped, std::exchange(lead, ", "), Quote(entry));
  }
  SayFact("Skipped", skipped);
  SayFact("Lengths", ListRanges(LengthsOf(info)));
  SayFact("Alphabet", info.alphabet());
  SayFact("Encoding", list.encoding);
  SayFact("Layout", list.layout);
  SayFact("Fingerprint", info.fingerprint());
  for (const std::string& note : list.notes) SayFact("Note", note);
}

absl::Status ShowWords(const WordsFlags& flags) {
  if (flags.file.empty()) {
    return absl::InvalidArgumentError("name a file, as in \"hangman words animals.txt\"");
  }
  const bool bundled = std::ranges::count(kBundledDictionaries, absl::string_view(flags.file)) > 0;
  ASSIGN_OR_RETURN(
      const WordFile list,
      ReadWordList(bundled ? BundledFile(flags.file).string() : flags.file, flags.reading));
  const std::vector<std::string>& entries = list.spellings.empty() ? list.words : list.spellings;
  if (flags.list) {
    WarnEach(WarningsAbout(list, flags.file));
    SayEach(entries);
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(const auto dictionary, MakeDictionary(flags.file, list));
  const v1::DictionaryInfo info = InfoOf(*dictionary);
  if (!flags.json) {
    PrintReading(list, entries, info);
    return absl::OkStatus();
  }
  SayJson({{"words", entries.size()},
           {"skipped", list.skipped},
           {"skipped_examples", list.skipped_examples},
           {"alphabet", info.alphabet()},
           {"encoding", list.encoding},
           {"layout", list.layout},
           {"lengths", LengthsOf(info)},
           {"fingerprint", info.fingerprint()},
           {"notes", list.notes}});
  return absl::OkStatus();
}

}  // namespace

void AddWords(Command& program) {
  Command& command =
      program.AddCommand("words", "How a word list is read.",
                         absl::StrJoin(Wrap("Layouts: " + LayoutNames(), 79), "\n") + R"(

Examples:
  hangman words animals.csv
  hangman words tiere.txt --encoding windows-1252 --list
  hangman words week-3.txt --spelling)");
  const auto flags = std::make_shared<WordsFlags>();
  command.AddOption({.name = "FILE", .value = "NAME|FILE", .help = "The list"}, flags->file,
                    ParseText);
  command.AddSwitch({.name = "--list", .help = "Print the words instead, one a line"}, flags->list);
  command.AddSwitch({.name = "--spelling", .help = "Read it as play --words does, with phrases"},
                    flags->reading.phrases);
  AddJsonFlag(command, flags->json);
  AddReadingFlags(command, flags->reading);
  command.SetAction([flags] { return ShowWords(*flags); });
}

}  // namespace hangman
