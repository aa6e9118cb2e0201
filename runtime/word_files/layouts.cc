#include "runtime/word_files/layouts.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/outline.h"
#include "runtime/word_files/table.h"

namespace hangman::word_files {
namespace {

// Each of these takes a trimmed line without its marker.

void ReadWholeLine(absl::string_view line, Collector& collector) { collector.Add(line); }

void ReadCounted(absl::string_view line, Collector& collector) {
  collector.Add(WithoutCounts(line));
}

void ReadDefined(absl::string_view line, Collector& collector) {
  if (absl::EndsWith(line, ":") && DefinitionStart(line) + 1 == line.size()) {
    collector.Skip(line);  // A heading.
    return;
  }
  collector.Add(WithoutCounts(line.substr(0, std::min(DefinitionStart(line), line.find('\t')))));
}

void ReadFirstWord(absl::string_view line, Collector& collector) {
  line = WithoutCounts(line);
  collector.Add(line.substr(0, line.find_first_of(" \t;|,:")));
}

void ReadHunspell(absl::string_view line, Collector& collector) {
  // The count of entries, the affix flags after "/", and fields such as " po:noun".
  if (IsNumber(line)) return;
  const size_t colon = line.find(':');
  if (colon != absl::string_view::npos) line = line.substr(0, line.rfind(' ', colon));
  collector.Add(line.substr(0, line.find_first_of("/\t")));
}

void ReadPieces(absl::string_view line, absl::string_view separators, Collector& collector) {
  // A label, as in "Animals: cat, dog", the brackets of a program's list, and a full stop.
  if (const size_t colon = line.find_first_of(":="); colon < line.find_first_of(kDelimiters))
    line.remove_prefix(colon + 1);
  line = absl::StripLeadingAsciiWhitespace(line);
  absl::ConsumePrefix(&line, "[");
  absl::ConsumeSuffix(&line, "]");
  absl::ConsumeSuffix(&line, ".");
  for (const absl::string_view cell : absl::StrSplit(line, absl::ByAnyChar(separators))) {
    for (const absl::string_view piece : absl::StrSplit(cell, "  ")) {
      if (collector.full()) return;
      if (collector.AddIfPlain(piece) || IsEmptyLine(piece)) continue;
      collector.Add(WithoutMarker(absl::StripAsciiWhitespace(piece)));
    }
  }
}

void ReadCommas(absl::string_view line, Collector& collector) {
  ReadPieces(line, kDelimiters, collector);
}

void ReadSpaces(absl::string_view line, Collector& collector) {
  ReadPieces(line, " \t;|,", collector);
}

struct LineLayout {
  absl::string_view name;
  void (*read)(absl::string_view line, Collector& collector);
};

constexpr std::array<LineLayout, 7> kLineLayouts = {{
    {"lines", ReadWholeLine},
    {"spaces", ReadSpaces},
    {"commas", ReadCommas},
    {"counts", ReadCounted},
    {"definitions", ReadDefined},
    {"first-word", ReadFirstWord},
    {"hunspell", ReadHunspell},
}};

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

void ReadLines(const LineLayout& layout, const Outline& outline, Collector& collector) {
  absl::string_view text = outline.body;
  collector.Reserve(std::ranges::count(text, '\n') + 1);
  // Indented lines carry on a definition, and are comments to hunspell.
  const bool indents_continue = (layout.read == ReadDefined || layout.read == ReadHunspell) &&
                                !outline.lines.empty() &&
                                !absl::ascii_isblank(*outline.lines.front().start);
  int64_t headings = 0;
  absl::string_view heading;
  while (!text.empty() && !collector.full()) {
    const absl::string_view line = TakeLine(text);
    if (!outline.marked && collector.AddIfPlain(line)) continue;
    if (!outline.marked && layout.read == ReadWholeLine && IsBareWord(line)) {
      collector.Add(line);
      continue;
    }
    if (IsEmptyLine(line) || IsComment(line)) continue;
    const absl::string_view trimmed = Trimmed(line);
    const absl::string_view bare = WithoutMarker(trimmed);
    if (indents_continue && absl::ascii_isblank(line.front()) && bare == trimmed &&
        (layout.read == ReadHunspell || DefinitionStart(bare) == absl::string_view::npos)) {
      collector.Skip(bare);
    } else if (outline.marked && bare == trimmed && MarkedLineFollows(text)) {
      if (++headings == 1) heading = bare;
    } else {
      layout.read(bare, collector);
    }
  }
  if (headings > 0) {
    collector.Note(absl::StrCat("Passed over ", base::Counted(headings, "heading"),
                                " without a number or a bullet, such as ", base::Quote(heading),
                                "."));
  }
}

// "table" and "2" of "table:2".
std::pair<absl::string_view, absl::string_view> SplitLayout(absl::string_view layout) {
  return absl::StrSplit(layout, absl::MaxSplits(':', 1));
}

}  // namespace

absl::Status CheckLayout(absl::string_view layout) {
  const auto [name, choice] = SplitLayout(layout);
  if (((name == "table" || name == "json") && (name == layout || !choice.empty())) ||
      std::ranges::count(kLineLayouts, layout, &LineLayout::name) > 0) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("unknown layout ", base::Quote(layout), "; layouts: ", LayoutNames()));
}

absl::StatusOr<std::string> ReadEntries(absl::string_view text, absl::string_view layout,
                                        Collector& collector) {
  auto [name, choice] = SplitLayout(layout);
  if (name == "json" || (name.empty() && LooksLikeJson(text))) {
    RETURN_IF_ERROR(ReadJson(text, choice, collector));
    return "json";
  }
  // To ask for "lines" is to say that every line is an entry, even one that looks like a title.
  const Outline outline = name == "lines" ? Outline{.body = text} : OutlineOf(text);
  for (const std::string& note : outline.notes) collector.Note(note);
  if (name.empty()) {
    ASSIGN_OR_RETURN(name, DetectLayout(outline, collector.options()));
  }
  if (name == "table") {
    RETURN_IF_ERROR(ReadTable(outline.body, choice, collector));
  } else {
    ReadLines(*std::ranges::find(kLineLayouts, name, &LineLayout::name), outline, collector);
  }
  if (name == "hunspell")
    collector.Note("Read the stems only, without the forms that affixes make.");
  return std::string(name);
}

std::string LayoutNames() {
  std::string names;
  for (const LineLayout& layout : kLineLayouts) absl::StrAppend(&names, layout.name, ", ");
  return names + "table, table:COLUMN, json, json:FIELD";
}

}  // namespace hangman::word_files
