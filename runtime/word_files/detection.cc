#include "runtime/word_files/detection.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/table.h"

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
  return flagged > 0 ||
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
  if (outline.lines.empty()) return "lines";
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
  if (!MostLines(outline, IsLabelledRun)) {
    return outline.lines.size() > 1 &&
                   MostLines(outline,
                             [](absl::string_view line) {
                               return HasCapitalHeadword(line.substr(0, DefinitionStart(line)));
                             })
               ? "first-word"
               : "definitions";
  }
  return AskForLayout(outline, options.names,
                      "definitions for what is before the colon, or commas for what is after it");
}

}  // namespace hangman::word_files
