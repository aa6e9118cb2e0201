// The first two bytes choose the options, and the rest is the file. A random change would only
// break an archive's checksum, so the second byte may also have the rest packed into one.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "runtime/word_files/hunspell.h"
#include "tests/fuzz/archives.h"
#include "tests/fuzz/invariants.h"

namespace {

std::string Packed(uint8_t choice, const std::string& text) {
  switch (choice) {
    case 'X':
      return hangman::XlsxOf({{"Pets", text}, {"More", "<row><c t='s'><v>0</v></c></row>"}},
                             "<si><t>emu</t></si>");
    case 'O':
      return hangman::OdsOf(text);
    case 'G':
      return hangman::GzipOf(text);
    case 'A':
      return hangman::ZipOf({{"collection.anki2", text}});
    default:
      return text;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  constexpr std::array kEncodings = {"",         "", "", "", "UTF-8", "UTF-16", "windows-1251",
                                     "Shift_JIS"};
  constexpr std::array kLayouts = {"",           "",           "",
                                   "",           "lines",      "spaces",
                                   "commas",     "counts",     "definitions",
                                   "first-word", "hunspell",   "table",
                                   "table:2",    "table:word", "json",
                                   "json:all",   "json:keys",  "json:word",
                                   "yaml",       "code",       "columns",
                                   "sheet:1:2"};
  if (size < 2) return 0;
  const hangman::word_files::ReadingOptions options{
      .encoding = kEncodings[data[0] % kEncodings.size()],
      .layout = data[1] < '@' ? kLayouts[data[1] % kLayouts.size()] : "",
      .locale = (data[0] & 8) != 0 ? "tr" : "",
      .fold_accents = (data[0] & 16) != 0,
      .phrases = (data[0] & 32) != 0};
  const std::string text(reinterpret_cast<const char*>(data) + 2, size - 2);
  // The text stands for an .aff file too, and its last line for a line of the dictionary.
  hangman::word_files::ForbiddenWords(text).Has(text.substr(text.rfind('\n') + 1));
  const std::string broken = hangman::BrokenReadingPromise(Packed(data[1], text), options);
  if (broken.empty()) return 0;
  std::cerr << "it is not true that " << broken << "\n";
  std::abort();
}
