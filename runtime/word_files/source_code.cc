#include "runtime/word_files/source_code.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/rows.h"

namespace hangman::word_files {
namespace {

constexpr absl::string_view kQuotes = "\"'`";

bool StartsWithOneOf(absl::string_view text, absl::string_view characters) {
  return !text.empty() && absl::StrContains(characters, text.front());
}

// Cuts "const words = " off the front of `text`, and returns "words".
std::optional<absl::string_view> TakeAssignment(absl::string_view& text) {
  if (absl::ConsumePrefix(&text, "export default ") || StartsWithOneOf(text, "[{")) return "list";
  const size_t equals = text.substr(0, 120).find_first_of("=\n\r\"'");
  if (equals == absl::string_view::npos || text[equals] != '=') return std::nullopt;
  const std::vector<absl::string_view> names =
      absl::StrSplit(text.substr(0, std::min(equals, text.substr(0, equals).find(':'))),
                     absl::ByAnyChar(" \t[]$*."), absl::SkipEmpty());
  if (names.empty()) return std::nullopt;
  text.remove_prefix(equals + 1);
  return names.back() == "exports" ? "list" : names.back();
}

// Cuts a string in single, double or triple quotes off `text`, and returns what is inside them.
std::optional<absl::string_view> TakeString(absl::string_view& text) {
  if (!StartsWithOneOf(text, kQuotes)) return std::nullopt;
  const absl::string_view quote =
      text.substr(0, absl::StartsWith(text, std::string(3, text.front())) ? 3 : 1);
  for (size_t end = quote.size(); end < text.size(); end += text[end] == '\\' ? 2 : 1) {
    if (!absl::StartsWith(text.substr(end), quote)) continue;
    const absl::string_view inside = text.substr(quote.size(), end - quote.size());
    text.remove_prefix(end + quote.size());
    return inside;
  }
  return std::nullopt;
}

// YAML's double quotes have the escapes that programs use, except for \'.
std::string AsYamlString(absl::string_view inside) {
  return absl::StrCat(
      "\"",
      absl::StrReplaceAll(inside,
                          {{"\\\\", "\\\\"}, {"\\\"", "\\\""}, {"\"", "\\\""}, {"\\'", "'"}}),
      "\"");
}

// Cuts white space and comments off `text`, and keeps their line breaks in `yaml`.
void SkipGap(absl::string_view& text, std::string& yaml) {
  const absl::string_view gap = text.substr(0, text.size() - WithoutLeadingComments(text).size());
  yaml.append(std::ranges::count(gap, '\n'), '\n');
  text.remove_prefix(gap.size());
}

// 'cat dog'.split() or "cat,dog".split(",").
bool CopySplitString(absl::string_view& text, std::string& yaml) {
  const std::optional<absl::string_view> inside = TakeString(text);
  if (!inside || !absl::ConsumePrefix(&text, ".split(")) return false;
  const std::string separators = absl::StrCat(TakeString(text).value_or(" \t"), "\r\n");
  const std::string lines = absl::StrReplaceAll(*inside, {{"\\\n", "\n"}, {"\\n", "\n"}});
  yaml += "[";
  // A separator such as ", " is taken for its first character, and the words are trimmed later.
  for (const absl::string_view word : absl::StrSplit(
           lines,
           absl::ByAnyChar(separators[0] == ' ' ? " \t\r\n" : separators.substr(0, 1) + "\r\n"),
           absl::SkipWhitespace())) {
    absl::StrAppend(&yaml, AsYamlString(word), ",");
  }
  yaml += "]";
  yaml.append(std::ranges::count(*inside, '\n'), '\n');
  return absl::ConsumePrefix(&text, ")");
}

// Python's None as a map's value is YAML's null.
bool CopyNone(absl::string_view& text, std::string& yaml) {
  if (!absl::StartsWith(text, "None") ||
      !absl::EndsWith(absl::StripTrailingAsciiWhitespace(yaml), ":"))
    return false;
  text.remove_prefix(4);
  yaml += "null";
  return true;
}

// Whether `c`, with what follows it in `text`, ends a map's key. It takes the rest of "=>".
bool EndsKey(char c, absl::string_view& text) {
  return c == ':' || (c == '=' && absl::ConsumePrefix(&text, ">"));
}

char ClosingOf(char bracket) { return bracket == '{' ? '}' : ']'; }

// From an opening bracket to the one that closes it. A tuple becomes a list.
bool CopyBrackets(absl::string_view& text, std::string& yaml) {
  std::vector<size_t> open;  // Where each bracket is in `yaml`.
  std::vector<bool> braces;  // Whether it is a brace, which opens a map only if a colon follows.
  do {
    SkipGap(text, yaml);
    if (text.empty()) return false;
    if (CopyNone(text, yaml)) continue;
    const char c = text.front();
    if (absl::StrContains(kQuotes, c)) {
      const std::optional<absl::string_view> inside = TakeString(text);
      if (!inside) return false;
      yaml += AsYamlString(*inside);
      continue;
    }
    text.remove_prefix(1);
    if (absl::StrContains("[{(", c)) {
      open.push_back(yaml.size());
      braces.push_back(c == '{');
      yaml += '[';
    } else if (absl::StrContains("]})", c)) {
      if (open.empty()) return false;
      yaml += ClosingOf(yaml[open.back()]);
      open.pop_back();
      braces.pop_back();
    } else if (EndsKey(c, text)) {
      if (!open.empty() && braces.back()) yaml[open.back()] = '{';
      yaml += ": ";
    } else {
      yaml += c;
    }
  } while (!open.empty());
  return true;
}

bool CopyLiteral(absl::string_view& text, std::string& yaml) {
  return StartsWithOneOf(text, kQuotes) ? CopySplitString(text, yaml) : CopyBrackets(text, yaml);
}

// Whether a line of other code might add words: it has strings in brackets, or extends a list.
bool MayAddWords(absl::string_view line, absl::string_view list) {
  if (absl::StartsWith(line, "+") ||
      (absl::StrContains(line, '+') && absl::StrContains(line, list)))
    return true;
  return std::ranges::any_of(
      std::initializer_list<absl::string_view>{"[\"", "['", ".append(", ".extend(", ".push(",
                                               ".concat(", ".split("},
      [&](absl::string_view sign) { return absl::StrContains(line, sign); });
}

// A line that only joins the file to the rest of its program.
bool IsImportOrExport(absl::string_view line) {
  return std::ranges::any_of(
      std::initializer_list<absl::string_view>{"import ", "from ", "export ", "module.exports",
                                               "<?php"},
      [&](absl::string_view start) { return absl::StartsWith(line, start); });
}

// Whether `text` begins with brackets around strings, or with a string that is split.
bool BeginsWithLiteral(absl::string_view text) {
  text = absl::StripLeadingAsciiWhitespace(text);
  if (TakeString(text)) return absl::StartsWith(text, ".split(");
  if (!StartsWithOneOf(text, "[{(")) return false;
  const bool map = text.front() == '{';
  text = WithoutLeadingComments(text.substr(1));
  const absl::string_view line = text.substr(0, 80);
  return StartsWithOneOf(line, "\"'[{(") || (map && line.find(':') < line.find_first_of("}\n"));
}

}  // namespace

bool LooksLikeSourceCode(absl::string_view text) {
  text = WithoutLeadingComments(text);
  for (size_t number = 0; number < kSampledRows && !text.empty(); ++number) {
    absl::string_view value = text;
    const absl::string_view line = absl::StripAsciiWhitespace(TakeLine(text));
    const bool bare = StartsWithOneOf(line, "[{");
    const std::optional<absl::string_view> name = TakeAssignment(value);
    if (!name || (bare && number > 0)) continue;
    // As in: words = "cat dog emu".
    if (number == 0 && NamesTheWords(*name) && !absl::StrContains(text, '=') &&
        StartsWithOneOf(absl::StripLeadingAsciiWhitespace(value), kQuotes))
      return true;
    if (!BeginsWithLiteral(value)) continue;
    // One flat list on the only line is a run of words between commas.
    return number > 0 || !absl::StripAsciiWhitespace(text).empty() ||
           std::ranges::count(line, '[') != 1 ||
           line.find_first_of("{(") != absl::string_view::npos ||
           !absl::EndsWith(absl::StripSuffix(line, ";"), "]");
  }
  return false;
}

absl::StatusOr<std::string> LiteralsAsYaml(absl::string_view text) {
  const auto refuse = [&](absl::string_view at) {
    return absl::FailedPreconditionError(absl::StrCat(
        "it is a program, and line ", LineNumber(text, at.data() - text.data()),
        " is more than a list of words; save the list alone, or as plain text or JSON"));
  };
  std::string yaml = "{";
  int literals = 0;
  absl::string_view list;        // The name of the last one.
  absl::string_view other_code;  // Its first line.
  absl::string_view rest = text;
  for (SkipGap(rest, yaml); !rest.empty(); SkipGap(rest, yaml)) {
    const absl::string_view start = rest;
    if (absl::ConsumePrefix(&rest, ";") || absl::ConsumePrefix(&rest, "as const")) continue;
    if (const std::optional<absl::string_view> comment = TakeString(rest)) {
      yaml.append(std::ranges::count(*comment, '\n'), '\n');  // As at the top of a Python file.
      continue;
    }
    if (const std::optional<absl::string_view> name = TakeAssignment(rest);
        name && BeginsWithLiteral(rest)) {
      absl::StrAppend(&yaml, AsYamlString(*name), ": ");
      SkipGap(rest, yaml);
      if (!CopyLiteral(rest, yaml)) return refuse(start);
      yaml += ",";
      ++literals;
      list = *name;
      continue;
    }
    rest = start;
    const absl::string_view line = TakeLine(rest);
    if (MayAddWords(line, list) || StartsWithOneOf(line, kQuotes)) return refuse(start);
    if (other_code.empty() && !IsImportOrExport(line)) other_code = line;
    yaml += "\n";
  }
  if (!other_code.empty() && literals != 1) return refuse(other_code);
  return yaml + "}";
}

}  // namespace hangman::word_files
