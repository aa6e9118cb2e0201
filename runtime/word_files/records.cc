#include "runtime/word_files/records.h"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/size_limits.h"

namespace hangman::word_files {
namespace {

constexpr size_t kSampledBytes = 1 << 18;

bool EndsCell(absl::string_view rest, char delimiter) {
  if (rest.empty() || rest.front() == '\n' || rest.front() == '\r') return true;
  return delimiter == kAligned ? absl::StartsWith(rest, "  ") : rest.front() == delimiter;
}

// A quote that does not close at the end of a cell is only a character, and swallows no rows.
std::optional<absl::string_view> TakeQuotedCell(absl::string_view& text, char delimiter) {
  if (!absl::StartsWith(text, "\"")) return std::nullopt;
  size_t close = text.find('"', 1);
  while (close != absl::string_view::npos && absl::StartsWith(text.substr(close), "\"\"")) {
    close = text.find('"', close + 2);
  }
  if (close == absl::string_view::npos) return std::nullopt;
  absl::string_view rest = text.substr(close + 1);
  while (!EndsCell(rest, delimiter)) {
    if (!absl::ConsumePrefix(&rest, " ")) return std::nullopt;
  }
  const absl::string_view cell = text.substr(1, close - 1);
  text = rest;
  return cell;
}

absl::string_view TakeCell(absl::string_view& text, char delimiter) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  if (const std::optional<absl::string_view> quoted = TakeQuotedCell(text, delimiter))
    return *quoted;
  size_t end = 0;
  while (!EndsCell(text.substr(end), delimiter)) ++end;
  const absl::string_view cell = text.substr(0, end);
  text.remove_prefix(end);
  return cell;
}

// A first cell such as "#", "#12", "# 12" or "#ff0000" begins a row. So does one of several words
// with the next cell close behind it, as in "# of legs,eight": a comment would have a space there.
bool BeginsWithHashCell(absl::string_view line, char delimiter) {
  absl::string_view cell = TakeCell(line, delimiter);
  if (line.size() < 2 || !absl::ConsumePrefix(&cell, "#")) return false;
  if (cell.empty() || IsNumber(cell)) return true;
  if (delimiter == kAligned) return false;
  return cell.find_first_of(" \t") == absl::string_view::npos ||
         (line[0] == delimiter && line[1] != ' ' &&
          absl::StrContains(absl::StripAsciiWhitespace(cell), ' '));
}

}  // namespace

bool TakeRecord(absl::string_view& text, char delimiter, Record& record) {
  record.clear();
  while (!text.empty() && !absl::ascii_isalnum(text.front())) {
    absl::string_view rest = text;
    const absl::string_view line = TakeLine(rest);
    if (!IsEmptyLine(line) && (!IsComment(line) || BeginsWithHashCell(line, delimiter))) break;
    text = rest;
  }
  if (text.empty()) return false;
  do {
    const absl::string_view cell = absl::StripAsciiWhitespace(TakeCell(text, delimiter));
    if (record.size() < kMaxColumns) record.push_back(cell);
  } while (absl::ConsumePrefix(&text, {&delimiter, 1}));
  TakeLine(text);
  return true;
}

std::vector<Record> SampleRecords(absl::string_view text, char delimiter) {
  text = text.substr(0, base::ValidUtf8Length(text.substr(0, kSampledBytes)));
  std::vector<Record> records;
  for (Record record; records.size() < kSampledRows && TakeRecord(text, delimiter, record);) {
    records.push_back(record);
  }
  return records;
}

char FindDelimiter(absl::string_view text) {
  char best = ',';
  std::tuple<bool, int, int> best_score;
  for (const char delimiter : {'\t', ';', '|', ',', kAligned}) {
    const std::vector<Record> records = SampleRecords(text, delimiter);
    std::map<size_t, int> widths;
    int64_t cut = 0;
    int clean =
        0;  // Rows whose first cell holds no other delimiter: "cat,pet; small" is cut at ",".
    for (const Record& record : records) {
      if (record.size() < 2) continue;
      ++cut;
      ++widths[record.size()];
      const absl::string_view first = record.front();
      if (IsNumber(first) || first.find_first_of(kDelimiters) == absl::string_view::npos) ++clean;
    }
    int even = 0;
    for (const auto& [width, rows] : widths) even = std::max(even, rows);
    // People type the others within a cell, but never a tab.
    const std::tuple score(delimiter == '\t' && cut * 2 > std::ssize(records), clean, even);
    if (score > best_score) {
      best = delimiter;
      best_score = score;
    }
  }
  return best;
}

std::optional<std::string> CardsOnLines(absl::string_view text) {
  const absl::string_view line = TakeLine(text);
  if (!absl::StripAsciiWhitespace(text).empty()) return std::nullopt;
  size_t cards = 0;
  size_t defined = 0;
  for (const absl::string_view card : absl::StrSplit(line, ';', absl::SkipWhitespace())) {
    const size_t end = card.find_first_of(",\t");
    if (end == absl::string_view::npos) return std::nullopt;
    const absl::string_view back = card.substr(end + 1);
    ++cards;
    if (absl::StrContains(absl::StripAsciiWhitespace(back.substr(0, back.find(','))), ' '))
      ++defined;
  }
  if (cards < 2 || defined * 2 <= cards) return std::nullopt;
  return absl::StrReplaceAll(line, {{";", "\n"}});
}

Rows DelimitedRows(absl::string_view text, absl::string_view body, char delimiter) {
  const auto next = [text, body, delimiter](Row& row) mutable {
    if (!TakeRecord(body, delimiter, row.cells)) return false;
    row.position = row.cells.front().data() - text.data();
    return true;
  };
  return {.next = next, .text = text, .delimiter = delimiter};
}

}  // namespace hangman::word_files
