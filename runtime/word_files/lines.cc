#include "runtime/word_files/lines.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/text.h"

namespace hangman::word_files {
namespace {

constexpr size_t kNowhere = absl::string_view::npos;

// The length of a leading "12.", "12)", "(12)", "[12]", "12 - " or "a) ", or 0.
size_t NumberingLength(absl::string_view line) {
  const size_t start = line.find_first_of("([") == 0 ? 1 : 0;
  const size_t end = std::min(line.find_first_not_of("0123456789", start), line.size());
  const absl::string_view rest = line.substr(end);
  if (end == start) {
    const bool lettered = rest.size() > 3 && absl::ascii_islower(rest[0]) &&
                          (rest[1] == ')' || rest[1] == '.') && absl::ascii_isblank(rest[2]);
    return lettered ? end + 3 : 0;
  }
  for (const absl::string_view closer : {".)", ".", ")", "]", ":", " - ", " – "}) {
    if (!absl::StartsWith(rest, closer)) continue;
    const bool decimal = rest.size() > closer.size() && absl::ascii_isdigit(rest[closer.size()]);
    return decimal ? 0 : end + closer.size();
  }
  return 0;
}

}  // namespace

absl::string_view TakeLine(absl::string_view& text) {
  const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const absl::string_view line = text.substr(0, end - text.begin());
  text.remove_prefix(line.size());
  absl::ConsumePrefix(&text, "\r");
  absl::ConsumePrefix(&text, "\n");
  return line;
}

int64_t LineNumber(absl::string_view text, size_t offset) {
  int64_t number = 0;
  for (text = text.substr(0, offset + 1); !text.empty(); TakeLine(text)) ++number;
  return number;
}

bool IsEmptyLine(absl::string_view line) {
  return line.find_first_not_of(" \t,;|\"-=_*~:+`") == kNowhere;
}

bool IsComment(absl::string_view line) {
  line = absl::StripLeadingAsciiWhitespace(line);
  // A row may begin with a cell whose formula failed.
  for (const absl::string_view error :
       {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (absl::StartsWith(absl::StripPrefix(line, "\""), error)) return false;
  }
  // "sep=;" is Excel's, and a spreadsheet quotes a comment that holds its delimiter.
  return absl::StartsWith(line, "#") || absl::StartsWith(line, "//") ||
         absl::StartsWith(line, "\"#") || (line.size() <= 5 && absl::StartsWith(line, "sep="));
}

absl::string_view WithoutLeadingComments(absl::string_view text) {
  while (true) {
    text = absl::StripLeadingAsciiWhitespace(text);
    if (absl::StartsWith(text, "//") || absl::StartsWith(text, "#")) {
      TakeLine(text);
    } else if (absl::StartsWith(text, "/*")) {
      text.remove_prefix(std::min(text.find("*/", 2), text.size() - 2) + 2);
    } else {
      return text;
    }
  }
}

absl::string_view Trimmed(absl::string_view line) {
  for (const absl::string_view comment : {" # ", "\t# ", " // "}) {
    line = line.substr(0, line.find(comment));
  }
  constexpr absl::string_view kPadding = " \t;|,";
  line.remove_prefix(std::min(line.find_first_not_of(kPadding), line.size()));
  return line.substr(0, line.find_last_not_of(kPadding) + 1);
}

absl::string_view WithoutMarker(absl::string_view line) {
  line.remove_prefix(NumberingLength(line.substr(0, 16)));
  for (const absl::string_view bullet :
       {"- ", "-\t", "* ", "*\t", "+ ", "> ", "o\t", "– ",     "— ",   "•",   "◦",
        "▪",  "●",   "·",  "‣",   "☐",  "□",  "✓",   "\uF0B7", "[ ] ", "[x] "}) {
    absl::ConsumePrefix(&line, bullet);
  }
  return absl::StripLeadingAsciiWhitespace(line);
}

absl::string_view Unquoted(absl::string_view entry) {
  using Pair = std::pair<absl::string_view, absl::string_view>;
  static constexpr std::array<Pair, 9> kPairs = {{{"\"", "\""},
                                                  {"'", "'"},
                                                  {"“", "”"},
                                                  {"„", "“"},
                                                  {"‘", "’"},
                                                  {"«", "»"},
                                                  {"**", "**"},
                                                  {"*", "*"},
                                                  {"`", "`"}}};
  for (const auto& [open, close] : kPairs) {
    absl::string_view inner = entry;
    if (absl::ConsumePrefix(&inner, open) && absl::ConsumeSuffix(&inner, close)) entry = inner;
  }
  return absl::StripAsciiWhitespace(entry);
}

absl::string_view WithoutCounts(absl::string_view line) {
  for (size_t gap = line.find_first_of(" \t"); gap != kNowhere && IsNumber(line.substr(0, gap));
       gap = line.find_first_of(" \t")) {
    line = absl::StripLeadingAsciiWhitespace(line.substr(gap));
  }
  for (size_t gap = line.find_last_of(" \t"); gap != kNowhere && IsNumber(line.substr(gap + 1));
       gap = line.find_last_of(" \t")) {
    line = absl::StripTrailingAsciiWhitespace(line.substr(0, gap));
  }
  return line;
}

size_t DefinitionStart(absl::string_view line) {
  size_t start = line.find(':');
  if (start != kNowhere && start > 0 && start + 1 < line.size() &&
      (line[start + 1] == '/' || IsNumber(line.substr(start - 1, 3)))) {
    start = kNowhere;  // A URL or a time.
  }
  for (const absl::string_view sign :
       {" - ", " -- ", " – ", "—", "=", " -> ", "→", " (", " [", " /"}) {
    start = std::min(start, line.find(sign));
  }
  if (start == kNowhere || start == 0) return kNowhere;
  return absl::StripTrailingAsciiWhitespace(line.substr(0, start)).size();
}

std::vector<absl::string_view> Tokens(absl::string_view line) {
  return absl::StrSplit(line, absl::ByAnyChar(" \t"), absl::SkipEmpty());
}

bool IsNumber(absl::string_view text) {
  absl::ConsumeSuffix(&text, "%");
  return !text.empty() && absl::ascii_isdigit(text.back()) && text.find_first_of("eE") != 0 &&
         text.find_first_not_of("0123456789.,'+-/: eE$") == kNowhere;
}

bool IsWordLike(absl::string_view text) {
  bool has_letter = false;
  for (const char32_t character : base::Decode(text)) {
    const uint32_t category = U_GET_GC_MASK(character);
    if ((category & U_GC_L_MASK) != 0) {
      has_letter = true;
    } else if ((category & (U_GC_M_MASK | U_GC_CF_MASK)) == 0 &&
               std::u32string_view(U"-'’").find(character) == std::u32string_view::npos) {
      return false;
    }
  }
  return has_letter;
}

bool IsPhraseLike(absl::string_view text) {
  const std::vector<absl::string_view> tokens = Tokens(text);
  return !tokens.empty() && tokens.size() <= 3 && std::ranges::all_of(tokens, IsWordLike);
}

Case CaseOf(absl::string_view text) {
  const std::u32string characters = base::Decode(text);
  const auto is_lower = [](char32_t c) {
    return u_isULowercase(static_cast<UChar32>(c)) != 0 && c != U'ß';
  };
  if (characters.empty() || u_isUUppercase(static_cast<UChar32>(characters.front())) == 0) {
    return Case::kLower;
  }
  return characters.size() == 1 || std::ranges::any_of(characters, is_lower) ? Case::kCapitalised
                                                                             : Case::kUpper;
}

}  // namespace hangman::word_files
