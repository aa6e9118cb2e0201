#include "runtime/flags/shared_flags.h"

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/secrets.h"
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
  command.StartGroup("Reading a word list");
  command.AddOption({.name = "--encoding",
                     .value = "NAME",
                     .help = "Such as windows-1252 (default: detected)",
                     .variable = "HANGMAN_ENCODING"},
                    reading.encoding, ReadingValue(&word_files::ReadingOptions::encoding));
  command.AddOption({.name = "--layout",
                     .value = "NAME",
                     .help = "Such as lines (default: detected)",
                     .variable = "HANGMAN_LAYOUT"},
                    reading.layout, ReadingValue(&word_files::ReadingOptions::layout));
  command.AddOption({.name = "--locale",
                     .value = "NAME",
                     .help = "For its rules of case, such as tr",
                     .variable = "HANGMAN_LOCALE"},
                    reading.locale, ReadingValue(&word_files::ReadingOptions::locale));
  command.AddSwitch({.name = "--fold-accents",
                     .help = "Let a letter reveal its accented forms",
                     .variable = "HANGMAN_FOLD_ACCENTS"},
                    reading.fold_accents);
}

void AddCredentialFlags(Command& command, system::Credentials& credentials) {
  command.StartGroup("Calling a service");
  command.AddOption({.name = "--tls-ca",
                     .value = "FILE",
                     .help = "Use TLS, and trust these certificates",
                     .variable = "HANGMAN_TLS_CA"},
                    credentials.authorities, system::ReadPem);
  command.AddOption({.name = "--token-file",
                     .value = "FILE",
                     .help = "Send the token in FILE",
                     .variable = "HANGMAN_TOKEN_FILE"},
                    credentials.token, system::ReadToken);
}

void AddSearchFlags(Command& command, search::SearchLimits& limits) {
  command.StartGroup("Limits");
  command.AddOption({.name = "--search-memory",
                     .value = "MB",
                     .help = absl::StrCat("For all searches in this process (default ",
                                          limits.memory_bytes / kMegabyte, ")"),
                     .variable = "HANGMAN_SEARCH_MEMORY"},
                    limits.memory_bytes, CountOf(kMegabyte));
  command.AddOption({.name = "--search-work",
                     .value = "N",
                     .help = absl::StrCat("Millions of steps for each one (default ",
                                          limits.work / kMillion, ")"),
                     .variable = "HANGMAN_SEARCH_WORK"},
                    limits.work, CountOf(kMillion));
}

}  // namespace hangman::flags
