#include "runtime/word_files/hunspell.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/text.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {

absl::string_view HunspellStem(absl::string_view line) {
  const size_t colon = line.find(':');
  if (colon != absl::string_view::npos) line = line.substr(0, line.rfind(' ', colon));
  return line.substr(0, line.find_first_of("/\t"));
}

ForbiddenWords::ForbiddenWords(absl::string_view affix_file) {
  absl::ConsumePrefix(&affix_file, "\uFEFF");
  while (!affix_file.empty()) {
    const std::vector<absl::string_view> tokens = Tokens(TakeLine(affix_file));
    if (tokens.size() < 2) continue;
    if (tokens[0] == "FORBIDDENWORD") flag_ = tokens[1];
    if (tokens[0] == "FLAG") flag_type_ = tokens[1];
    if (tokens[0] == "AF") aliases_.push_back(tokens[1]);
  }
}

bool ForbiddenWords::Has(absl::string_view line) const {
  const size_t slash = line.find('/');
  if (flag_.empty() || slash == absl::string_view::npos) return false;
  absl::string_view flags = line.substr(slash + 1);
  flags = flags.substr(0, flags.find_first_of(" \t"));
  if (size_t alias = 0; absl::SimpleAtoi(flags, &alias) && alias < aliases_.size())
    flags = aliases_[alias];
  if (flag_type_ == "num") {
    const std::vector<absl::string_view> numbers = absl::StrSplit(flags, ',');
    return std::ranges::count(numbers, flag_) > 0;
  }
  while (!flags.empty()) {
    if (absl::StartsWith(flags, flag_)) return true;
    base::TakeCharacter(flags);
    if (flag_type_ == "long" && !flags.empty()) base::TakeCharacter(flags);
  }
  return false;
}

}  // namespace hangman::word_files
