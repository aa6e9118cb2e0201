// Rows and cells, as spreadsheets write them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "runtime/word_files/rows.h"

namespace hangman::word_files {

// The delimiter of columns that are lined up with two or more spaces.
inline constexpr char kAligned = ' ';

// Cuts the next row that is neither empty nor a comment off the front of `text`, or returns false.
// A quoted cell may hold delimiters and line breaks, and loses its outer quotes.
bool TakeRecord(absl::string_view& text, char delimiter, Record& record);

// The delimiter that cuts the first rows of `text` most evenly.
char FindDelimiter(absl::string_view text);

// The first rows of `text`.
std::vector<Record> SampleRecords(absl::string_view text, char delimiter);

// "cat,a pet;dog,a friend", as Quizlet can export its cards, with each card on its own line.
// Nothing if `text` is not like that.
std::optional<std::string> CardsOnLines(absl::string_view text);

// The rows of `body`, which is the end of `text`.
Rows DelimitedRows(absl::string_view text, absl::string_view body, char delimiter);

}  // namespace hangman::word_files
