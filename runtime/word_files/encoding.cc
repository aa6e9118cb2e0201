#include "runtime/word_files/encoding.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/converter.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

constexpr size_t kSniffedBytes = 4096;

absl::Status NotText(absl::string_view what) {
  return absl::FailedPreconditionError(
      absl::StrCat("it is ", what, "; save the words as plain text or CSV, in UTF-8"));
}

absl::Status CheckNotADocument(absl::string_view bytes) {
  if (absl::StartsWith(bytes, "PK\x03\x04") || absl::StartsWith(bytes, "\xD0\xCF\x11\xE0")) {
    return NotText("not text but a spreadsheet, a document or an archive");
  }
  if (absl::StartsWith(bytes, "\x1F\x8B")) return NotText("not text but a compressed file");
  if (absl::StartsWith(bytes, "%PDF-")) return NotText("a PDF document");
  if (absl::StartsWith(bytes, "{\\rtf")) return NotText("an RTF document");
  for (const absl::string_view tag : {"<?xml", "<!doctype", "<html"}) {
    if (absl::StartsWithIgnoreCase(bytes, tag)) return NotText("HTML or XML");
  }
  return absl::OkStatus();
}

// A few control characters, such as pasted colour codes, spoil only their own entries.
bool LooksBinary(absl::string_view text) {
  const absl::string_view head = text.substr(0, kSniffedBytes);
  const auto controls = std::ranges::count_if(head, [](char c) {
    return absl::ascii_iscntrl(c) && !absl::ascii_isspace(c) && c != '\x1B';
  });
  return absl::StrContains(text, '\0') || controls > 2 + (std::ssize(head) / 32);
}

std::string EncodingOfMark(absl::string_view bytes) {
  // "+/v8" is the mark of UTF-7, but far likelier to be plain text.
  if (bytes.empty() || bytes.front() == '+') return "";
  UErrorCode error = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(bytes.data(), static_cast<int32_t>(bytes.size()),
                                                 nullptr, &error);
  return name != nullptr && absl::StartsWith(name, "UTF-") ? name : "";
}

// Without a mark, the right width and byte order is the one that shows the most ASCII, since line
// breaks and spaces are ASCII in every language.
std::string WideEncoding(absl::string_view bytes) {
  std::string best;
  int64_t most = 0;
  for (const char* name : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
    const std::string head = ConvertToUtf8(bytes.substr(0, kSniffedBytes), name).text;
    const int64_t ascii = std::ranges::count_if(head, absl::ascii_isascii);
    if (ascii > most && ascii * 64 > std::ssize(head) && !LooksBinary(head)) {
      best = name;
      most = ascii;
    }
  }
  return best;
}

bool IsSingleByte(const std::string& encoding) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &error));
  return converter.isValid() != 0 && ucnv_getMaxCharSize(converter.getAlias()) == 1;
}

// Proof in the file outweighs `asked`, which a service applies to all of its lists.
absl::StatusOr<DecodedText> ChooseEncoding(absl::string_view bytes, const std::string& asked) {
  std::string evident = EncodingOfMark(bytes);
  const bool utf8 = ValidUtf8Length(bytes) == bytes.size();
  if (!asked.empty()) {
    if (evident.empty() && utf8 && !IsAllAscii(bytes) && IsSingleByte(asked)) evident = "UTF-8";
    if (evident.empty()) return DecodedText{.encoding = asked};
    if (!IsSingleByte(asked)) return DecodedText{.encoding = evident};
    return DecodedText{.encoding = evident,
                       .notes = {absl::StrCat("The file is plainly ", evident,
                                              ", so --encoding was not applied.")}};
  }
  if (!evident.empty()) return DecodedText{.encoding = evident};
  if (LooksBinary(bytes)) {
    const std::string wide = WideEncoding(bytes);
    if (wide.empty() || !ConvertToUtf8(bytes, wide).complete) return NotText("not text");
    return DecodedText{.encoding = wide};
  }
  if (utf8) return DecodedText{.encoding = "UTF-8"};
  ASSIGN_OR_RETURN(const std::string code_page, GuessCodePage(bytes));
  return DecodedText{
      .encoding = code_page,
      .notes = {absl::StrCat("The file is not UTF-8, and its letters make sense only in ",
                             code_page, ".")}};
}

// UTF-8 that some program took for windows-1252 and saved again. Parts of it pass for letters.
absl::Status CheckNotGarbled(absl::string_view text) {
  for (const absl::string_view garbled :
       {"Ã¤", "Ã¶", "Ã¼", "ÃŸ", "Ã©", "Ã¨", "Ã±", "Ã³", "Ã¡", "Ã§", "Ð¾", "Ð°"}) {
    const size_t at = text.substr(0, kSniffedBytes * 16).find(garbled);
    if (at == absl::string_view::npos) continue;
    return absl::FailedPreconditionError(absl::StrCat(
        "line ", LineNumber(text, at), " holds ", base::Quote(garbled),
        ", a letter garbled by an earlier conversion; export the list again, or give --encoding "
        "UTF-8 to read it as it is"));
  }
  return absl::OkStatus();
}

std::optional<std::string> WithPlainSeparators(absl::string_view text, bool ascii) {
  using Replacements = std::vector<std::pair<absl::string_view, absl::string_view>>;
  Replacements replacements = {{"\f", "\n"}, {"\v", "\n"}, {"\x1A", "\n"}};
  if (!ascii) {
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

}  // namespace

absl::Status CheckEncoding(const std::string& name) {
  UErrorCode error = U_ZERO_ERROR;
  // ICU would take a name with a slash or a dot for the path of a table to load.
  const bool plain = std::ranges::all_of(
      name, [](char c) { return absl::ascii_isalnum(c) || absl::StrContains("-_: ", c); });
  if (plain && icu::LocalUConverterPointer(ucnv_open(name.c_str(), &error)).isValid() != 0) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(absl::StrCat(
      "unknown encoding ", base::Quote(name),
      "; encodings: UTF-8, UTF-16LE, UTF-16BE, windows-1250 to windows-1258, ISO-8859-1 to "
      "ISO-8859-15, KOI8-R, macintosh, cp850, Shift_JIS, or any other that ICU knows"));
}

absl::StatusOr<DecodedText> DecodeFile(absl::string_view bytes, const std::string& encoding) {
  RETURN_IF_ERROR(CheckNotADocument(bytes));
  ASSIGN_OR_RETURN(DecodedText decoded, ChooseEncoding(bytes, encoding));
  absl::string_view text = bytes;
  if (decoded.encoding != "UTF-8" || ValidUtf8Length(bytes) < bytes.size()) {
    Conversion conversion = ConvertToUtf8(bytes, decoded.encoding);
    if (!conversion.complete) {
      conversion.text += '?';
      return absl::FailedPreconditionError(absl::StrCat(
          "line ", LineNumber(conversion.text, conversion.text.size()), " is not valid ",
          decoded.encoding, "; mend it, or name the right encoding with --encoding"));
    }
    text = decoded.converted.emplace(std::move(conversion.text));
  }
  if (LooksBinary(text))
    return NotText(encoding.empty() ? "not text" : "not text in that --encoding");
  const bool ascii = IsAllAscii(text);
  if (!ascii && encoding.empty()) RETURN_IF_ERROR(CheckNotGarbled(text));
  if (auto plain = WithPlainSeparators(text, ascii)) decoded.converted = std::move(plain);
  return decoded;
}

}  // namespace hangman::word_files
