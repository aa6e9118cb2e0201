#include "runtime/word_files/plain_text.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/text.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

constexpr size_t kSniffedBytes = 4096;

// A few control characters, such as pasted colour codes, spoil only their own entries.
bool LooksBinary(absl::string_view text) {
  const absl::string_view head = text.substr(0, kSniffedBytes);
  const auto controls = std::ranges::count_if(head, [](char c) {
    return absl::ascii_iscntrl(c) && !absl::ascii_isspace(c) && c != '\x1B';
  });
  return absl::StrContains(text, '\0') || controls > 2 + (std::ssize(head) / 32);
}

}  // namespace

absl::Status NotText(absl::string_view what) {
  return absl::FailedPreconditionError(
      absl::StrCat("it is ", what, "; save the words as plain text or CSV, in UTF-8"));
}

absl::Status CheckNotADocument(absl::string_view bytes) {
  if (absl::StartsWith(bytes, "\xD0\xCF\x11\xE0"))
    return NotText("an .xls spreadsheet, a .doc document or one that has a password");
  for (const absl::string_view magic :
       {"\x1F\x8B", "BZh91AY", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF"}) {
    if (absl::StartsWith(bytes, magic)) return NotText("compressed, and not just once with gzip");
  }
  if (absl::StartsWith(bytes, "SQLite format 3")) return NotText("an SQLite database");
  if (absl::StartsWith(bytes, "%PDF-")) return NotText("a PDF document");
  if (absl::StartsWith(bytes, "{\\rtf")) return NotText("an RTF document");
  return absl::OkStatus();
}

absl::Status CheckIsText(absl::string_view text, const ReadingOptions& options) {
  if (LooksBinary(text))
    return NotText(options.encoding.empty() ? "not text" : "not text in that encoding");
  if (!options.encoding.empty()) return absl::OkStatus();
  // UTF-8 that was taken for windows-1252. Parts of it would pass for letters.
  for (const absl::string_view garbled :
       {"Ã¤", "Ã¶", "Ã¼", "ÃŸ", "Ã©", "Ã¨", "Ã±", "Ã³", "Ã¡", "Ã§", "Ð¾", "Ð°"}) {
    const size_t at = text.substr(0, kSniffedBytes * 16).find(garbled);
    if (at == absl::string_view::npos) continue;
    return absl::FailedPreconditionError(
        absl::StrCat("line ", LineNumber(text, at), " holds ", base::Quote(garbled),
                     ", a letter garbled by an earlier conversion; export the list again, or give ",
                     options.names.encoding, " UTF-8 to read it as it is"));
  }
  return absl::OkStatus();
}

std::optional<std::string> WithPlainSeparators(absl::string_view text) {
  using Replacements = std::vector<std::pair<absl::string_view, absl::string_view>>;
  Replacements replacements = {{"\f", "\n"}, {"\v", "\n"}, {"\x1A", "\n"}};
  if (!base::IsAscii(text)) {
    replacements.insert(replacements.end(), {{"\uFEFF", ""},
                                             {"\u200B", ""},
                                             {"\u0085", "\n"},
                                             {"\u2028", "\n"},
                                             {"\u2029", "\n"},
                                             {"\u00A0", " "},
                                             {"\u202F", " "},
                                             {"\u2009", " "},
                                             {"\u3000", " "},
                                             {"\uFF0C", ","},
                                             {"\u3001", ","},
                                             {"\u060C", ","}});
  }
  std::erase_if(replacements,
                [&](const auto& pair) { return !absl::StrContains(text, pair.first); });
  if (replacements.empty()) return std::nullopt;
  return absl::StrReplaceAll(text, replacements);
}

}  // namespace hangman::word_files
