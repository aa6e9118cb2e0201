#include "runtime/search_flags.h"

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"

namespace hangman {
namespace {

constexpr int64_t kMegabyte = 1 << 20;
constexpr int64_t kMillion = 1'000'000;

auto CountOf(int64_t unit) {
  return [unit](absl::string_view text) -> absl::StatusOr<int64_t> {
    ASSIGN_OR_RETURN(const int count, ParseCount(text));
    return count * unit;
  };
}

}  // namespace

void AddSearchFlags(Command& command, SearchLimits& limits) {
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

}  // namespace hangman
