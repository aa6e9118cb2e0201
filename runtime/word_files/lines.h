// The parts of a line of a word list. Everything here takes valid UTF-8 and returns a piece of it.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/strings/string_view.h"

namespace hangman::word_files {

// What spreadsheets and people put between cells.
inline constexpr absl::string_view kDelimiters = "\t;|,";

// Cuts the next line, with its LF, CR or CRLF, off the front of `text`.
absl::string_view TakeLine(absl::string_view& text);

// The number of the line of `text` that holds byte `offset`.
int64_t LineNumber(absl::string_view text, size_t offset);

// An empty line, a spreadsheet's empty row, or a rule such as "-----".
bool IsEmptyLine(absl::string_view line);
bool IsComment(absl::string_view line);

// From the first character that is neither white space nor in a comment of a program.
absl::string_view WithoutLeadingComments(absl::string_view text);

// Without white space and delimiters at either end, and without a trailing " # comment".
absl::string_view Trimmed(absl::string_view line);

// Without a leading bullet, tick box or number such as "12." or "(a)".
absl::string_view WithoutMarker(absl::string_view line);

// Without the quotes or the Markdown emphasis around it.
absl::string_view Unquoted(absl::string_view entry);

// Without the numbers that white space sets off at either end.
absl::string_view WithoutCounts(absl::string_view line);

// Where the entry ends in "entry: text", "entry - text", "entry (text)" and the like, or npos.
size_t DefinitionStart(absl::string_view line);

// The pieces between spaces and tabs.
std::vector<absl::string_view> Tokens(absl::string_view line);

// In any country's notation, or a date or a time.
bool IsNumber(absl::string_view text);

// Letters, and perhaps hyphens and apostrophes: a word to a person, if not to the game.
bool IsWordLike(absl::string_view text);

// The same for each of up to three tokens.
bool IsPhraseLike(absl::string_view text);

enum class Case : uint8_t { kLower, kCapitalised, kUpper };
Case CaseOf(absl::string_view text);

}  // namespace hangman::word_files
