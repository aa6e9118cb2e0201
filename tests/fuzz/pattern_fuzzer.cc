// The input is a pattern, a line feed and the guessed letters. It is tried in several alphabets.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "absl/strings/str_split.h"
#include "tests/fuzz/invariants.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using hangman::words::Alphabet;
  static const std::array kAlphabets = {
      Alphabet::OfLetters("abcdefghijklmnopqrstuvwxyz").value(),
      Alphabet::OfLetters("abcdefghijklmnopqrstuvwxyzßñ", /*fold_accents=*/true).value(),
      Alphabet::OfLetters("abcçdefgğhıijklmnoöprsştuüvyz").value(),
      Alphabet::OfLetters("абвгдеёжзийклмнопрстуфхцчшщъыьэюяαβγδεζηθικλμνξοπρςστυφχψωάέήίόύ")
          .value()};
  const std::pair<absl::string_view, absl::string_view> input = absl::StrSplit(
      absl::string_view(reinterpret_cast<const char*>(data), size), absl::MaxSplits('\n', 1));
  for (const Alphabet& alphabet : kAlphabets) {
    const std::string broken = hangman::BrokenPatternPromise(alphabet, input.first, input.second);
    if (broken.empty()) continue;
    std::cerr << "it is not true that " << broken << "\n";
    std::abort();
  }
  return 0;
}
