#include "runtime/word_files/code_pages.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"
#include "runtime/word_files/converter.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

struct CodePage {
  const char* name;
  absl::string_view languages;  // For each, its letters beyond a-z; separated by spaces.
};

constexpr absl::string_view kWestern =
    "äöüßé àâæçéèêëîïôœùûüÿ áéíñóúü áàâãçéêíóôõúü àèéìíòóùú åäöé æøåé àçèéíïòóúü áéèëíïóöúü "
    "áðéíóúýþæö";
constexpr absl::string_view kCentral =
    "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű čćđšž ăâîşţ";
constexpr std::array<CodePage, 7> kLatinCodePages = {{
    {"windows-1252", kWestern},
    {"windows-1250", kCentral},
    {"ISO-8859-2", kCentral},
    {"windows-1254", "âçğıîöşûü"},
    {"windows-1257", "ąčęėįšųūž āčēģīķļņšūž äöõüšž"},
    {"macintosh", kWestern},
    {"cp850", kWestern},
}};

// The first runs of letters that hold bytes beyond ASCII, and any later one with a new such byte.
std::string TellingWords(absl::string_view bytes) {
  constexpr size_t kEnough = 1 << 14;
  const auto is_gap = [](char c) { return absl::ascii_isascii(c) && !absl::ascii_isalpha(c); };
  std::string words;
  std::bitset<256> seen;
  while (!bytes.empty()) {
    const absl::string_view head = bytes.substr(0, 64);
    const absl::string_view word =
        head.substr(0, std::ranges::find_if(head, is_gap) - head.begin());
    bytes.remove_prefix(std::max<size_t>(word.size(), 1));
    if (IsAllAscii(word)) continue;
    const std::bitset<256> before = seen;
    for (const char byte : word) seen.set(static_cast<uint8_t>(byte));
    if (words.size() < kEnough || seen != before) absl::StrAppend(&words, word, " ");
  }
  return words;
}

bool SpellsALanguage(absl::string_view text, absl::string_view languages) {
  constexpr std::u32string_view kPunctuation = U"\u00A0‘’“”„«»–—…•·¿¡°€£©";
  const std::u32string characters = base::Decode(absl::StrCat(" ", text, " "));
  const auto is_letter = [](char32_t c) { return u_isalpha(static_cast<UChar32>(c)) != 0; };
  std::u32string used;
  int64_t runs_of_three = 0;
  for (size_t i = 1; i + 1 < characters.size(); ++i) {
    const char32_t before = characters[i - 1];
    const char32_t character = characters[i];
    if (character < 0x80) continue;
    if (!is_letter(character)) {
      if (kPunctuation.find(character) == std::u32string_view::npos) return false;
      const bool joins = character == U'’' || character == U'\u00A0';
      if (!joins && is_letter(before) && is_letter(characters[i + 1])) return false;
      continue;
    }
    if (u_islower(static_cast<UChar32>(before)) != 0 &&
        u_isupper(static_cast<UChar32>(character)) != 0)
      return false;
    if (before >= 0x80 && characters[i + 1] >= 0x80) ++runs_of_three;
    if (character != U'İ') used.push_back(u_tolower(static_cast<UChar32>(character)));
  }
  // In another script every letter is beyond ASCII.
  if (runs_of_three * 4 > std::ssize(used) || std::ranges::none_of(text, absl::ascii_isalpha))
    return false;
  const std::vector<absl::string_view> alphabets = absl::StrSplit(languages, ' ');
  return std::ranges::any_of(alphabets, [&](absl::string_view letters) {
    return used.find_first_not_of(base::Decode(letters)) == std::u32string::npos;
  });
}

// Each different way to read the first few of `words`.
std::string DescribeReadings(absl::string_view words, const std::vector<const char*>& names) {
  words = words.substr(0, words.find(' ', 16));
  std::vector<std::string> seen;
  std::vector<std::string> readings;
  for (const char* name : names) {
    const std::string text = ConvertToUtf8(absl::StripAsciiWhitespace(words), name).text;
    if (std::ranges::find(seen, text) != seen.end()) continue;
    seen.push_back(text);
    readings.push_back(absl::StrCat(name, " for ", base::Quote(text)));
  }
  return absl::StrJoin(readings, ", ");
}

}  // namespace

absl::StatusOr<std::string> GuessCodePage(absl::string_view bytes) {
  const std::string words = TellingWords(bytes);
  const char* const western = kLatinCodePages.front().name;
  const std::string western_text = ConvertToUtf8(words, western).text;
  std::vector<const char*> likely;
  bool unanimous = true;
  for (const CodePage& page : kLatinCodePages) {
    const Conversion conversion = ConvertToUtf8(words, page.name);
    if (!conversion.complete || !SpellsALanguage(conversion.text, page.languages)) continue;
    likely.push_back(page.name);
    unanimous = unanimous && conversion.text == western_text;
  }
  if (unanimous && !likely.empty()) return likely.front();

  if (likely.empty()) likely = {western, "windows-1250", "windows-1251", "KOI8-R", "windows-1253"};
  return absl::FailedPreconditionError(absl::StrCat(
      "line ", LineNumber(bytes, ValidUtf8Length(bytes)),
      " is not UTF-8; save the file as UTF-8, or name its encoding with --encoding, such as ",
      DescribeReadings(words, likely)));
}

}  // namespace hangman::word_files
