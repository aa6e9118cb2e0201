#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "tests/fuzz/invariants.h"
#include "tests/support/generators.h"

namespace hangman::word_files {
namespace {

std::string PickOneOf(const Words& choices) {
  return choices[PickNumber(0, static_cast<int>(choices.size()) - 1)];
}

std::string PickPieces(const Words& pieces, int fewest, int most) {
  std::string text;
  for (int count = PickNumber(fewest, most); count > 0; --count) text += PickOneOf(pieces);
  return text;
}

std::string AsUtf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char32_t unit : base::Decode(text)) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

// In a row, $0 is the word and $1 its number.
std::string PickSavedForm(const Words& words) {
  struct Form {
    const char* head;
    const char* row;
    const char* tail;
  };
  const std::vector<Form> forms = {{"", "$0\n", ""},
                                   {"Word\n", " $0\t\n\n", ""},
                                   {"# pets\n", "$1. $0\n", ""},
                                   {"Week 4 list\n\n", "- $0\n", ""},
                                   {"", "$0, ", ""},
                                   {"", "$0 $1\n", ""},
                                   {"", "$1 $0\n", ""},
                                   {"", "$0: a sort of thing\n", ""},
                                   {"", "$0\ta thing, or so\n", ""},
                                   {"id,Word,hint\n", "$1,\"$0\",\"so, \"\"so\"\"\"\n", ",,\n"},
                                   {"", "$0;0,$1\n", ""},
                                   {"9\n", "$0/SM\n", ""},
                                   {"[", "{\"id\": $1, \"word\": \"$0\"},\n", "{}]"}};
  const Form& form = forms[PickNumber(0, static_cast<int>(forms.size()) - 1)];
  const bool capitals = PickNumber(0, 1) == 1;
  std::string text = form.head;
  for (size_t i = 0; i < words.size(); ++i) {
    text +=
        absl::Substitute(form.row, capitals ? absl::AsciiStrToUpper(words[i]) : words[i], i + 1);
  }
  text = absl::StrReplaceAll(text + form.tail, {{"\n", PickOneOf({"\n", "\r\n", "\r"})}});
  text = PickOneOf({"", "\uFEFF"}) + text;
  return PickNumber(0, 2) == 0 ? AsUtf16(text, PickNumber(0, 1) == 1) : text;
}

TEST(ReadingProperties, AnyListReadsBackHoweverItWasSaved) {
  EXPECT_TRUE(rc::check([] {
    Words words(PickNumber(3, 30));
    for (std::string& word : words) word = PickPieces({"a", "b", "e", "k", "ß", "é", "ж"}, 1, 8);
    RC_PRE(std::set(words.begin(), words.end()).size() * 2 > words.size());
    const std::string bytes = PickSavedForm(words);
    RC_LOG() << base::Printable(bytes);
    const absl::StatusOr<WordFile> list = ParseWordList(bytes);
    RC_ASSERT(list.status().ToString() == "OK");
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
    RC_ASSERT(list->words == words);
    RC_ASSERT(list->skipped == 0);
  }));
}

TEST(ReadingProperties, AnyBytesGiveAPlayableListOrAPrintableRefusal) {
  EXPECT_TRUE(rc::check([] {
    const std::string bytes =
        PickPieces({"cat",     "Dog",     "word", "İ",    "I",
                    "é",       "\u0301",  "ж",    "\n",   "\n",
                    "\ncat\n", "\nemu\n", "\r",   " ",    ",",
                    "\t",      "\"",      "'",    "-",    ":",
                    "1.",      "#",       "[",    "\x1B", PickOneOf({"a", "b", "\xE4"})},
                   0, 30);
    RC_LOG() << base::Printable(bytes);
    const ReadingOptions options{.layout = PickOneOf({"", "", "lines", "spaces", "table:1"}),
                                 .locale = PickOneOf({"", "tr"}),
                                 .fold_accents = PickNumber(0, 1) == 1,
                                 .phrases = PickNumber(0, 1) == 1};
    RC_ASSERT(BrokenReadingPromise(bytes, options) == "");
  }));
}

TEST(PatternProperties, AnyWayToWriteAPatternGivesTheSamePosition) {
  const words::Alphabet alphabet = words::Alphabet::OfLetters("abéж").value();
  EXPECT_TRUE(rc::check([&] {
    const std::vector<Words> forms = {
        {"-", "_", "?", "."}, {"a", "A"}, {"é", "É", "e\u0301"}, {"ж", "Ж"}};
    std::string plain;
    std::string typed;
    for (int places = PickNumber(1, words::kMaxLength); places > 0; --places) {
      const Words& place = forms[PickNumber(0, 3)];
      plain += place.front();
      typed += PickOneOf(place);
    }
    const absl::StatusOr<rules::Position> position =
        rules::Position::Read(alphabet, typed, "Bb", 1);
    RC_ASSERT(position.ok());
    RC_ASSERT(position->pattern() == plain);
    RC_ASSERT(alphabet.Spell(position->missed()) == "b");
  }));
}

TEST(PatternProperties, AnyTextGivesASoundPositionOrAPrintableRefusal) {
  const words::Alphabet alphabet =
      words::Alphabet::OfLetters("abeж", /*fold_accents=*/true).value();
  EXPECT_TRUE(rc::check([&] {
    const Words letters = {"a", "B", "é", "Ж",
                           PickOneOf({"e", "e", "\u0301", "z", " ", "\x1B", "\xFF"})};
    const std::string pattern =
        PickPieces({"-", "_", PickOneOf(letters), PickOneOf(letters)}, 0, 70);
    RC_ASSERT(BrokenPatternPromise(alphabet, pattern, PickPieces(letters, 0, 5)) == "");
  }));
}

}  // namespace
}  // namespace hangman::word_files
