#include "runtime/word_files/line_layouts.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/detection.h"
#include "runtime/word_files/hunspell.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/line_cells.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/outline.h"
#include "runtime/word_files/records.h"
#include "runtime/word_files/table.h"

namespace hangman::word_files {
namespace {

// A quick test that there is nothing to trim: no ASCII but letters, and no bullet in front.
bool IsBareWord(absl::string_view line) {
  return line.find_first_of("\xC2\xE2\xEF") != 0 && std::ranges::all_of(line, [](char c) {
           return absl::ascii_isalpha(c) || !absl::ascii_isascii(c);
         });
}

// Whether the next line with anything on it has a bullet or a number.
bool MarkedLineFollows(absl::string_view text) {
  absl::string_view line;
  while (!text.empty() && IsEmptyLine(line)) line = Trimmed(TakeLine(text));
  return WithoutMarker(line) != line;
}

// "Animals" of a line "Animals:" or "[Animals]", or nothing.
absl::string_view HeadingName(absl::string_view line) {
  line = Unquoted(line);
  if (absl::ConsumeSuffix(&line, ":")) return absl::StrContains(line, ':') ? "" : Unquoted(line);
  const bool bracketed = absl::ConsumePrefix(&line, "[") && absl::ConsumeSuffix(&line, "]");
  return bracketed && IsPhraseLike(line) ? line : "";
}

// Whether the list is in groups, each under a heading. One title alone makes no category.
bool IsInGroups(const Outline& outline) {
  if (outline.lines.empty()) return false;
  const bool titled =
      !HeadingName(outline.last_title).empty() || (outline.marked && !outline.last_title.empty());
  if (!titled) return !HeadingName(outline.lines.front().text).empty();
  for (absl::string_view rest = outline.body; !rest.empty();) {
    const absl::string_view line = Trimmed(TakeLine(rest));
    if (IsEmptyLine(line) || IsComment(line)) continue;
    if (!HeadingName(line).empty() ||
        (outline.marked && WithoutMarker(line) == line && MarkedLineFollows(rest)))
      return true;
  }
  return false;
}

class LineReader {
 public:
  LineReader(absl::string_view text, const Outline& outline, absl::string_view layout,
             absl::string_view affix_file, Collector& collector)
      : text_(text),
        outline_(outline),
        layout_(layout),
        forbidden_(affix_file),
        collector_(collector) {
    if (layout == "counts") cut_ = CutAtCounts;
    if (layout == "definitions") cut_ = CutAtDefinition;
    if (layout == "first-word") cut_ = CutAtFirstWord;
  }

  absl::Status Read() {
    absl::string_view rest = outline_.body;
    collector_.Reserve(std::ranges::count(rest, '\n') + 1);
    if (in_groups_) StartGroup(outline_.last_title);
    const bool plain = !outline_.marked && !in_groups_;
    const bool whole_lines = layout_ == "lines";
    while (!rest.empty() && !collector_.full()) {
      const absl::string_view line = TakeLine(rest);
      if (plain && collector_.AddIfPlain(line)) continue;
      if (plain && whole_lines && IsBareWord(line)) {
        collector_.Add(line);
      } else if (!IsEmptyLine(line) && !IsComment(line)) {
        RETURN_IF_ERROR(ReadLine(line, rest));
      }
    }
    if (headings_ > 0) {
      collector_.Note(absl::StrCat(in_groups_ ? "Took categories from " : "Passed over ",
                                   base::Counted(headings_, "heading"),
                                   in_groups_ ? "" : " without a number or a bullet", ", such as ",
                                   base::Quote(first_heading_), "."));
    }
    if (forbidden_count_ > 0) {
      collector_.Note(absl::StrCat("Left out ", base::Counted(forbidden_count_, "word"),
                                   " that the .aff file forbids."));
    }
    return ReadCutLines(cut_lines_, text_, outline_.last_title, collector_);
  }

 private:
  void StartGroup(absl::string_view heading) {
    if (heading.empty()) return;
    if (++headings_ == 1) first_heading_ = heading;
    if (in_groups_)
      group_ = HeadingName(heading).empty() ? Unquoted(heading) : HeadingName(heading);
  }

  // An indented line carries on a definition, and is a comment to hunspell.
  bool IsContinuation(absl::string_view line, absl::string_view bare) const {
    if (!absl::ascii_isblank(line.front()) || outline_.lines.empty() ||
        absl::ascii_isblank(*outline_.lines.front().start))
      return false;
    return layout_ == "hunspell" ||
           (layout_ == "definitions" && DefinitionStart(bare) == absl::string_view::npos);
  }

  absl::Status ReadLine(absl::string_view line, absl::string_view rest) {
    const absl::string_view trimmed = Trimmed(line);
    const absl::string_view bare = WithoutMarker(trimmed);
    const bool empty_definition = layout_ == "definitions" && absl::EndsWith(bare, ":") &&
                                  DefinitionStart(bare) + 1 == bare.size();
    if ((in_groups_ && !HeadingName(bare).empty()) ||
        (outline_.marked && bare == trimmed && !IsContinuation(line, bare) &&
         MarkedLineFollows(rest))) {
      StartGroup(bare);
    } else if (empty_definition || (bare == trimmed && IsContinuation(line, bare))) {
      collector_.Skip(bare);
    } else if (cut_ != nullptr) {
      return cut_lines_.Add({cut_(bare), line.data() - text_.data(), group_});
    } else if (layout_ == "hunspell") {
      ReadStem(bare);
    } else if (layout_ == "lines") {
      collector_.Add(bare, {.category = group_});
    } else {
      ReadPieces(bare, layout_ == "spaces" ? " \t;|," : kDelimiters);
    }
    return absl::OkStatus();
  }

  void ReadStem(absl::string_view line) {
    if (forbidden_.Has(line)) {
      ++forbidden_count_;
    } else if (!IsNumber(line)) {  // The first line counts the others.
      collector_.Add(HunspellStem(line));
    }
  }

  void ReadPieces(absl::string_view line, absl::string_view separators) {
    // A label, as in "Animals: cat, dog", the brackets of a program's list, and a full stop.
    Details details{.category = group_};
    if (const size_t end = line.find_first_of(":="); end < line.find_first_of(kDelimiters)) {
      if (line[end] == ':' && !NamesAList(line.substr(0, end)))
        details.category = Unquoted(line.substr(0, end));
      line.remove_prefix(end + 1);
    }
    line = absl::StripLeadingAsciiWhitespace(line);
    absl::ConsumePrefix(&line, "[");
    absl::ConsumeSuffix(&line, "]");
    absl::ConsumeSuffix(&line, ".");
    for (const absl::string_view cell : absl::StrSplit(line, absl::ByAnyChar(separators))) {
      for (const absl::string_view piece : absl::StrSplit(cell, "  ")) {
        if (collector_.full()) return;
        if ((details.category.empty() && collector_.AddIfPlain(piece)) || IsEmptyLine(piece))
          continue;
        collector_.Add(WithoutMarker(absl::StripAsciiWhitespace(piece)), details);
      }
    }
  }

  absl::string_view text_;
  const Outline& outline_;
  absl::string_view layout_;
  ForbiddenWords forbidden_;
  Collector& collector_;
  bool in_groups_ = IsInGroups(outline_);
  Record (*cut_)(absl::string_view line) = nullptr;  // For a layout whose lines have cells.
  Table cut_lines_;
  absl::string_view group_;
  absl::string_view first_heading_;
  int64_t headings_ = 0;
  int64_t forbidden_count_ = 0;
};

}  // namespace

absl::StatusOr<std::string> ReadByLine(absl::string_view text, Layout layout,
                                       absl::string_view affix_file, Collector& collector) {
  absl::string_view name = layout.name;
  const std::optional<std::string> cards = name.empty() ? CardsOnLines(text) : std::nullopt;
  if (cards) text = *cards;
  // To ask for "lines" is to say that every line is an entry, even one that looks like a title.
  const Outline outline = name == "lines" ? Outline{.body = text} : OutlineOf(text);
  for (const std::string& note : outline.notes) collector.Note(note);
  if (name.empty()) {
    ASSIGN_OR_RETURN(name, DetectLayout(outline, collector.options()));
    if (name == "lines" && !affix_file.empty()) name = "hunspell";
  }
  if (name == "table" || name == "columns") {
    const Rows rows = DelimitedRows(text, outline.body, FindDelimiter(outline.body));
    if (name == "columns") ReadEveryCell(rows, /*headed=*/true, collector);
    if (name == "table") RETURN_IF_ERROR(ReadRows(rows, layout.choice, collector));
  } else {
    RETURN_IF_ERROR(LineReader(text, outline, name, affix_file, collector).Read());
  }
  if (name == "hunspell") {
    collector.Note("Read the stems only, without the forms that affixes make.");
    if (affix_file.empty())
      collector.Note("Found no .aff file beside it, so any words that it forbids are kept.");
  }
  return std::string(name);
}

}  // namespace hangman::word_files
