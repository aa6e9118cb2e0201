// The first two bytes choose the options, and the rest is the file.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "tests/fuzz/invariants.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  constexpr std::array kEncodings = {"",         "", "", "", "UTF-8", "UTF-16", "windows-1251",
                                     "Shift_JIS"};
  constexpr std::array kLayouts = {"",           "",           "",
                                   "",           "lines",      "spaces",
                                   "commas",     "counts",     "definitions",
                                   "first-word", "hunspell",   "table",
                                   "table:2",    "table:word", "json",
                                   "json:all"};
  if (size < 2) return 0;
  const hangman::word_files::ReadingOptions options{
      .encoding = kEncodings[data[0] % kEncodings.size()],
      .layout = kLayouts[data[1] % kLayouts.size()],
      .locale = (data[0] & 8) != 0 ? "tr" : "",
      .fold_accents = (data[0] & 16) != 0,
      .phrases = (data[0] & 32) != 0};
  const std::string broken =
      hangman::BrokenReadingPromise({reinterpret_cast<const char*>(data) + 2, size - 2}, options);
  if (broken.empty()) return 0;
  std::cerr << "it is not true that " << broken << "\n";
  std::abort();
}
