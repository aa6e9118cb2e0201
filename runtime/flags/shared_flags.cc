#include "runtime/flags/shared_flags.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/machine.h"
#include "runtime/word_files/reader.h"

namespace hangman::flags {
namespace {

constexpr int64_t kMegabyte = 1 << 20;
constexpr int64_t kMillion = 1'000'000;

auto CountOf(int64_t unit) {
  return [unit](absl::string_view text) -> absl::StatusOr<int64_t> {
    ASSIGN_OR_RETURN(const int count, base::ParseCount(text));
    return count * unit;
  };
}

// Checks the value as that one field of the options.
auto ReadingValue(std::string word_files::ReadingOptions::* field) {
  return [field](absl::string_view text) -> absl::StatusOr<std::string> {
    word_files::ReadingOptions options;
    ASSIGN_OR_RETURN(options.*field, ParseText(text));
    RETURN_IF_ERROR(word_files::CheckReadingOptions(options));
    return options.*field;
  };
}

}  // namespace

void AddReadingFlags(Command& command, word_files::ReadingOptions& reading) {
  reading.names = {.encoding = "--encoding",
                   .layout = "--layout",
                   .locale = "--locale",
                   .fold_accents = "--fold-accents",
                   .phrases = "\"play --words\""};
  command.StartRareGroup("Reading a word list");
  command.AddOption(
      {"--encoding", "NAME", "Such as windows-1252 (default: detected)", "HANGMAN_ENCODING"},
      reading.encoding, ReadingValue(&word_files::ReadingOptions::encoding));
  command.AddOption({"--layout", "NAME", "Such as lines (default: detected)", "HANGMAN_LAYOUT"},
                    reading.layout, ReadingValue(&word_files::ReadingOptions::layout));
  command.AddOption({"--locale", "NAME", "For its rules of case, such as tr", "HANGMAN_LOCALE"},
                    reading.locale, ReadingValue(&word_files::ReadingOptions::locale));
  command.AddSwitch(
      {"--fold-accents", "Let a letter reveal its accented forms", "HANGMAN_FOLD_ACCENTS"},
      reading.fold_accents);
}

void AddCredentialFlags(Command& command, system::Credentials& credentials) {
  command.StartRareGroup("Calling a service");
  command.AddOption({"--tls-ca", "FILE", "Use TLS, and trust these certificates", "HANGMAN_TLS_CA"},
                    credentials.authorities, system::ReadPem);
  command.AddOption({"--token-file", "FILE", "Send the token in FILE", "HANGMAN_TOKEN_FILE"},
                    credentials.token, system::ReadToken);
}

int64_t UsualSearchMemory(int64_t usable) {
  return std::max(usable / 4, std::min(usable / 2, 512 * kMegabyte));
}

void AddSearchFlags(Command& command, search::SearchLimits& limits,
                    std::vector<std::string>& solutions) {
  static const int64_t usable = system::UsableMemory();
  static const int cores = system::UsableCores();
  limits.memory_bytes = UsualSearchMemory(usable);
  limits.threads = cores;
  command.StartRareGroup("Searches");
  command.AddList(
      {"--solution", "FILE", "Play from this file, made by solve --save", "HANGMAN_SOLUTIONS"},
      solutions, ParseText);
  command.AddOption({"--search-memory", "MB",
                     "For all searches in this process\n(default: a quarter of the memory)",
                     "HANGMAN_SEARCH_MEMORY"},
                    limits.memory_bytes, CountOf(kMegabyte));
  command.AddOption(
      {"--search-work", "N",
       absl::StrCat("Millions of steps for each (default ", limits.work / kMillion, ")"),
       "HANGMAN_SEARCH_WORK"},
      limits.work, CountOf(kMillion));
}

}  // namespace hangman::flags
