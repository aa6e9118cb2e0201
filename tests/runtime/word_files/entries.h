// A list's entries as one line of text, which a test can compare at a glance.
#pragma once

#include <string>

#include "absl/strings/str_cat.h"
#include "runtime/word_files/reader.h"

namespace hangman::word_files {

// "cat=5 (a pet) [Pets]; dog", or the refusal.
inline std::string Shown(const absl::StatusOr<WordFile>& list) {
  if (!list.ok()) return std::string(list.status().message());
  std::string text;
  for (size_t i = 0; i < list->words.size(); ++i) {
    const words::EntryText entry = list->texts.empty() ? words::EntryText() : list->texts[i];
    absl::StrAppend(&text, i > 0 ? "; " : "",
                    entry.written.empty() ? list->words[i] : entry.written);
    const double weight = list->weights.empty() ? -1 : list->weights[i].value_or(-1);
    if (weight >= 0) absl::StrAppend(&text, "=", weight);
    if (!entry.clue.empty()) absl::StrAppend(&text, " (", entry.clue, ")");
    if (!entry.category.empty()) absl::StrAppend(&text, " [", entry.category, "]");
  }
  return text;
}

inline std::string EntriesOf(const std::string& bytes, const ReadingOptions& options = {}) {
  return Shown(ParseWordList(bytes, options));
}

}  // namespace hangman::word_files
