#include "runtime/word_files/detection.h"

#include <algorithm>
#include <set>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/text.h"
#include "runtime/word_files/columns.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/records.h"

namespace hangman::word_files {
namespace {

template <typename Test>
bool MostLines(const Outline& outline, Test test) {
  return std::ranges::count_if(outline.lines, test, &SampledLine::text) * 2 >
         std::ssize(outline.lines);
}

absl::Status AskForLayout(const Outline& outline, const OptionNames& names,
                          absl::string_view offers) {
  const auto example = std::ranges::find(outline.lines, outline.shape, &SampledLine::shape);
  return absl::FailedPreconditionError(
      absl::StrCat("lines such as ", base::Quote(example->text.substr(0, 60)),
                   " can be read in more than one way; choose with ", names.layout, " ", offers));
}

// "cat/SM", as against "and/or".
bool HasAffixFlags(absl::string_view line) {
  const size_t slash = line.find('/');
  return slash < line.find_first_of(" \t;|,") && slash + 1 < line.size() &&
         !absl::ascii_islower(line[slash + 1]);
}

bool IsHunspell(const Outline& outline) {
  const absl::string_view first = outline.lines.front().text;
  const auto flagged = std::ranges::count_if(outline.lines, HasAffixFlags, &SampledLine::text);
  if (first.empty() || !std::ranges::all_of(first, absl::ascii_isdigit))
    return flagged * 2 > std::ssize(outline.lines);
  // The flags may begin far down, as they do below the names in a Spanish dictionary.
  size_t all_flagged = 0;
  size_t all_lines = 0;
  for (absl::string_view rest = outline.body; flagged == 0 && !rest.empty(); ++all_lines) {
    if (HasAffixFlags(TakeLine(rest))) ++all_flagged;
  }
  return flagged > 0 || all_flagged * 20 > all_lines ||
         (outline.shape == Shape::kWord &&
          MostLines(outline, [](absl::string_view line) { return absl::StrContains(line, '/'); }));
}

// "Animals: cat, dog" has the form of "big: large, huge".
bool IsLabelledRun(absl::string_view line) {
  const size_t colon = line.find(':');
  if (colon == absl::string_view::npos) return false;
  const std::vector<absl::string_view> pieces =
      absl::StrSplit(line.substr(colon + 1), absl::ByAnyChar(",;."), absl::SkipWhitespace());
  const auto words = std::ranges::count_if(pieces, [](absl::string_view piece) {
    return IsWordLike(absl::StripAsciiWhitespace(piece));
  });
  return words >= 2 && words * 2 > std::ssize(pieces);
}

// Whether the labels of such lines are categories, and not words with their synonyms.
bool HasCategoryLabels(const Outline& outline) {
  std::vector<absl::string_view> labels;
  size_t members = 0;
  for (const SampledLine& line : outline.lines) {
    labels.push_back(line.text.substr(0, line.text.find(':')));
    members += std::ranges::count(line.text, ',') + 1;
  }
  // "apples: red, round" may well be a definition.
  const bool lower_case = std::ranges::all_of(labels, [](absl::string_view label) {
    return !label.empty() && absl::ascii_islower(label.front());
  });
  if (lower_case && members < labels.size() * 3) return false;
  return LookLikeCategories(labels, members);
}

// Whether the cells of `text` are just words, one after another, and its rows mean nothing.
bool IsRunOfEntries(absl::string_view text) {
  const std::vector<Record> records = SampleRecords(text, FindDelimiter(text));
  std::vector<base::Folded> cells;
  size_t words = 0;
  size_t widest = 0;
  size_t rows_with_text = 0;
  bool ragged = false;
  for (const Record& record : records) {
    ragged = ragged || record.size() != records.front().size();
    widest = std::max(widest, record.size());
    bool has_text = false;
    for (size_t column = 0; column < record.size(); ++column) {
      const absl::string_view cell = absl::StripSuffix(CellOf(record, column), ".");
      if (cell.empty()) continue;
      cells.push_back(base::Fold(cell));
      const bool word = IsWordLike(cell);
      words += word ? 1 : 0;
      has_text = has_text || !word;
    }
    rows_with_text += has_text ? 1 : 0;
  }
  if (records.empty() ||
      std::ranges::count_if(records.front(), NamesAColumn) * 2 > std::ssize(records.front()))
    return false;
  if (records.size() == 1) return true;
  if (words * 5 < cells.size() * 4 ||
      (records.size() > 2 && rows_with_text + 1 >= records.size() && !ragged))
    return false;

  // A spreadsheet gives every row the same width, and no table is sorted across its rows.
  const bool sorted =
      cells.size() >= 6 && std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end();
  return sorted || (ragged && widest >= 4);
}

// "word: cat" and "hint: a pet" again and again, where the labels are no words of the list.
bool HasRepeatedFields(const Outline& outline) {
  std::set<absl::string_view> fields;
  size_t repeats = 0;
  for (const SampledLine& line : outline.lines) {
    const absl::string_view label = line.text.substr(0, DefinitionStart(line.text));
    if (NamesAColumn(label) && !fields.insert(label).second) ++repeats;
  }
  return repeats * 4 >= outline.lines.size();
}

// "AA a volcanic rock", as word-game lists have it.
bool HasCapitalHeadword(absl::string_view line) {
  const size_t space = line.find(' ');
  return space != absl::string_view::npos && CaseOf(line.substr(0, space)) == Case::kUpper &&
         CaseOf(line) != Case::kUpper;
}

// Lines of several words may be a run of words, a phrase each, or a word and its definition.
absl::StatusOr<absl::string_view> DetectSpaced(const Outline& outline,
                                               const ReadingOptions& options) {
  std::vector<base::Folded> words;
  size_t others = 0;
  for (const SampledLine& line : outline.lines) {
    for (const absl::string_view token : Tokens(line.text)) {
      if (IsWordLike(Unquoted(token))) {
        words.push_back(base::Fold(token));
      } else if (!WithoutMarker(token).empty()) {
        ++others;
      }
    }
  }
  const size_t lines = outline.lines.size();
  const size_t count = words.size();
  const bool sorted = count >= 6 && std::ranges::is_sorted(words);
  std::ranges::sort(words);
  const size_t repeats = std::ranges::unique(words).size();
  // Sentences give themselves away by punctuation and by their small words, which repeat.
  const bool unlike_prose = (others + repeats) * 10 <= count;
  if (sorted) return "spaces";
  if (lines > 1 && MostLines(outline, HasCapitalHeadword)) return "first-word";
  const bool grid = count >= lines * 3;
  if (options.phrases && !grid) return "lines";
  if (lines == 1 && unlike_prose && (!options.phrases || count > 4)) return "spaces";
  if (count >= lines * 8 && (others + repeats) * 50 <= count &&
      !std::ranges::binary_search(words.begin(), words.end() - static_cast<ptrdiff_t>(repeats),
                                  base::Fold("a")))
    return "spaces";
  return AskForLayout(
      outline, options.names,
      "spaces for every word, first-word for the first of each line, or lines for whole lines");
}

}  // namespace

absl::StatusOr<absl::string_view> DetectLayout(const Outline& outline,
                                               const ReadingOptions& options) {
  if (outline.lines.empty()) {
    // Rows that all begin with "#" look like comments, line by line.
    return SampleRecords(outline.body, FindDelimiter(outline.body)).size() > 1 ? "table" : "lines";
  }
  if (IsHunspell(outline)) return "hunspell";
  switch (outline.shape) {
    case Shape::kWord:
      return "lines";
    case Shape::kCounted:
      return "counts";
    case Shape::kCells:
      return IsRunOfEntries(outline.body) ? "commas" : "table";
    case Shape::kSpaced:
      return DetectSpaced(outline, options);
    case Shape::kDefined:
      break;
  }
  if (outline.lines.size() == 1 && absl::StrContains(outline.lines.front().text, ','))
    return "commas";
  if (HasRepeatedFields(outline)) {
    return AskForLayout(outline, options.names,
                        "definitions for the labels, or yaml once each record begins with \"- \"");
  }
  if (!MostLines(outline, IsLabelledRun)) {
    return outline.lines.size() > 1 &&
                   MostLines(outline,
                             [](absl::string_view line) {
                               return HasCapitalHeadword(line.substr(0, DefinitionStart(line)));
                             })
               ? "first-word"
               : "definitions";
  }
  if (HasCategoryLabels(outline)) return "commas";
  return AskForLayout(outline, options.names,
                      "definitions for what is before the colon, or commas for what is after it");
}

}  // namespace hangman::word_files
