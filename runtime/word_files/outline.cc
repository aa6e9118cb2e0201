#include "runtime/word_files/outline.h"

#include <algorithm>
#include <array>
#include <span>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/text.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

using Sample = std::span<const SampledLine>;

constexpr size_t kSampledLines = 200;
constexpr size_t kSampledWidth = 2048;
constexpr size_t kMostTitleLines = 5;

Shape ShapeOf(absl::string_view line) {
  constexpr size_t kNone = absl::string_view::npos;
  const size_t definition = DefinitionStart(line);
  const absl::string_view counted = WithoutCounts(line);
  if (definition == kNone && counted != line && !absl::StrContains(line, '\t') &&
      counted.find_first_of(kDelimiters) == kNone && !absl::StrContains(counted, "  ")) {
    return Shape::kCounted;
  }
  const size_t delimiter = std::min(line.find_first_of(kDelimiters), line.find("  "));
  if (definition != kNone && definition <= delimiter) return Shape::kDefined;
  if (delimiter != kNone) return Shape::kCells;
  return absl::StrContains(line, ' ') ? Shape::kSpaced : Shape::kWord;
}

std::vector<SampledLine> SampleLines(absl::string_view text) {
  std::vector<SampledLine> lines;
  while (!text.empty() && lines.size() < kSampledLines) {
    absl::string_view line = TakeLine(text).substr(0, kSampledWidth);
    line = line.substr(0, base::ValidUtf8Length(line));
    if (IsComment(line)) continue;
    if (IsEmptyLine(line)) {
      if (!lines.empty()) lines.back().set_apart = true;
      continue;
    }
    const absl::string_view trimmed = Trimmed(line);
    const absl::string_view bare = WithoutMarker(trimmed);
    lines.push_back({.text = bare,
                     .start = line.data(),
                     .shape = ShapeOf(bare),
                     .marked = bare != trimmed,
                     .padded = absl::StrContains(kDelimiters, line.front()) ||
                               absl::StrContains(kDelimiters, line.back()),
                     .set_apart = false});
  }
  return lines;
}

Shape UsualShape(Sample lines) {
  std::array<int, 5> counts{};
  const bool has_cells = std::ranges::count(lines, Shape::kCells, &SampledLine::shape) > 0;
  for (const SampledLine& line : lines) {
    // A row whose other cells are empty is still a row.
    ++counts[static_cast<size_t>(has_cells && line.padded ? Shape::kCells : line.shape)];
  }
  return static_cast<Shape>(std::ranges::max_element(counts) - counts.begin());
}

bool MostAreMarked(Sample lines) {
  return std::ranges::count(lines, true, &SampledLine::marked) * 2 > std::ssize(lines);
}

// Whether `line` begins with a capital, and none of `rest` is written like it.
bool StandsOut(const SampledLine& line, Sample rest) {
  const auto case_of = [](const SampledLine& other) {
    return CaseOf(Unquoted(other.text.substr(0, other.text.find_first_of(" \t;|,"))));
  };
  const Case own = case_of(line);
  return own != Case::kLower && std::ranges::none_of(rest, [&](const SampledLine& other) {
           return case_of(other) == own;
         });
}

bool IsOneWordTitle(const SampledLine& line, Sample rest, bool set_apart) {
  const absl::string_view word = Unquoted(line.text);
  if (NamesTheWords(word)) {
    // Unless it is in its place in a sorted list: word, work, world.
    const auto folded = [](const SampledLine& other) { return base::Fold(Unquoted(other.text)); };
    return folded(rest.front()) < folded(line) || !std::ranges::is_sorted(rest, {}, folded) ||
           StandsOut(line, rest);
  }
  if (CaseOf(word) == Case::kLower) return false;
  if (StandsOut(line, rest)) {
    const bool among_entries =
        UsualShape(rest) == Shape::kWord ||
        (UsualShape(rest) == Shape::kSpaced && IsPhraseLike(rest.front().text));
    return set_apart || NamesAColumn(word) || !among_entries;
  }
  // Where other lines are set apart as well, a gap means nothing.
  return set_apart && rest.size() >= 3 &&
         std::ranges::none_of(rest.first(rest.size() - 1), &SampledLine::set_apart);
}

bool IsTitle(const SampledLine& line, Sample rest, bool set_apart) {
  if (line.marked) return false;
  if (MostAreMarked(rest) && rest.front().marked) return true;
  if (absl::EndsWith(line.text, ":")) return true;
  if (line.shape == Shape::kWord) return IsOneWordTitle(line, rest, set_apart);
  const Shape usual = UsualShape(rest);
  if (line.shape == Shape::kCells && usual == Shape::kCells)
    return false;  // For the table to judge.
  if (line.shape == Shape::kDefined && usual == Shape::kDefined) {
    const size_t end = DefinitionStart(line.text);
    const absl::string_view last = line.text.substr(line.text.find_last_of(" :=") + 1);
    if (NamesAColumn(line.text.substr(0, end)) && NamesAColumn(last)) return true;
    return set_apart && !rest.front().set_apart && SoundsLikeATitle(line.text.substr(0, end));
  }
  const bool capital = CaseOf(Unquoted(line.text)) != Case::kLower;
  if (line.shape == usual) {
    return SoundsLikeATitle(line.text) && (set_apart || StandsOut(line, rest)) && capital;
  }
  if (SoundsLikeATitle(line.text) || (set_apart && capital && !rest.front().set_apart)) return true;
  if (usual == Shape::kWord || usual == Shape::kSpaced) return false;  // It may be "ice cream".
  // Several names of columns, or a phrase above lines of another kind.
  return std::ranges::all_of(Tokens(line.text), NamesAColumn) ||
         (capital && line.shape != Shape::kCells && StandsOut(line, rest));
}

size_t CountTitleLines(Sample lines) {
  const size_t most = std::min(kMostTitleLines, lines.size() - 1);
  size_t count = 0;
  // A block that an empty line sets apart is a title only as a whole.
  const size_t block = std::ranges::find_if(lines, &SampledLine::set_apart) - lines.begin() + 1;
  if (block <= most) {
    const Sample rest = lines.subspan(block);
    const bool outweighed = rest.size() >= block || UsualShape(rest) == Shape::kCells;
    const Sample above = lines.first(block);
    // Several lines that could all be entries, such as "New York", are a group of them.
    const bool wordy = std::ranges::count(above, Shape::kWord, &SampledLine::shape) > 1 ||
                       (block > 1 && std::ranges::all_of(above, [](const SampledLine& line) {
                          return IsPhraseLike(line.text) && !SoundsLikeATitle(line.text);
                        }));
    if (outweighed && !wordy && std::ranges::all_of(above, [&](const SampledLine& line) {
          return IsTitle(line, rest, true);
        })) {
      count = block;
    }
  }
  while (count < most && IsTitle(lines[count], lines.subspan(count + 1), false)) {
    // Below a header, even "words" is a word.
    if (const SampledLine& line = lines[count++];
        line.shape == Shape::kWord && NamesAColumn(Unquoted(line.text)))
      break;
  }
  return count;
}

// Lines that are taken for entries, but look as if they might head the list or a part of it.
std::vector<std::string> DoubtfulHeadings(Sample lines, bool has_title) {
  const auto could_head = [&](size_t i) {
    const bool opens_group = i == 0 ? !has_title : lines[i - 1].set_apart;
    return CaseOf(Unquoted(lines[i].text)) != Case::kLower && i + 1 < lines.size() &&
           (opens_group || (lines[i].shape == Shape::kSpaced && SoundsLikeATitle(lines[i].text)));
  };
  std::vector<SampledLine> others;
  for (size_t i = 0; i < lines.size(); ++i) {
    if (!could_head(i)) others.push_back(lines[i]);
  }
  std::vector<std::string> headings;
  for (size_t i = 0; i < lines.size(); ++i) {
    if ((i == 0 && !has_title && NamesTheWords(lines[i].text)) ||
        (others.size() >= 3 && could_head(i) && StandsOut(lines[i], others))) {
      headings.push_back(base::Quote(lines[i].text));
    }
  }
  return headings;
}

}  // namespace

Outline OutlineOf(absl::string_view text) {
  Outline outline{.body = text, .lines = SampleLines(text)};
  std::vector<SampledLine>& lines = outline.lines;
  if (lines.empty()) return outline;
  const size_t titles = CountTitleLines(lines);
  for (size_t i = 0; i < titles; ++i) {
    outline.notes.push_back(
        absl::StrCat("Passed over the title ", base::Quote(lines[i].text), "."));
  }
  if (titles > 0) outline.last_title = lines[titles - 1].text;
  lines.erase(lines.begin(), lines.begin() + static_cast<ptrdiff_t>(titles));
  if (titles > 0) outline.body.remove_prefix(lines.front().start - text.data());
  outline.shape = UsualShape(lines);
  outline.marked = MostAreMarked(lines);
  if (outline.shape != Shape::kWord || outline.marked) return outline;
  std::vector<std::string> doubtful = DoubtfulHeadings(lines, titles > 0);
  doubtful.resize(std::min(doubtful.size(), kMostTitleLines));
  if (!doubtful.empty()) {
    outline.notes.push_back(absl::StrCat(
        "Took ", absl::StrJoin(doubtful, ", "),
        doubtful.size() == 1 ? " for an entry; if it is a title, put # before it."
                             : " for entries; if they are titles, put # before them."));
  }
  return outline;
}

}  // namespace hangman::word_files
