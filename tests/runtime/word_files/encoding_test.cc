#include <gmock/gmock.h>

#include <string>

#include "engine/base/text.h"
#include "runtime/word_files/reader.h"
#include "tests/support/status.h"

namespace hangman::word_files {
namespace {

using std::string_literals::operator""s;
using testing::ElementsAre;

auto IsRefusedWith(const char* text) { return FailsWith(Code::kFailedPrecondition, text); }

TEST(Encodings, WideTextNeedsNoByteOrderMark) {
  for (const auto& [bytes, encoding] : std::initializer_list<std::pair<std::string, const char*>>{
           {"\x34\x04\x30\x04\n\0\x4F\x04"s, "UTF-16LE"},
           {"\x04\x34\x04\x30\0\n\x04\x4F"s, "UTF-16BE"},
           {"\x34\x04\0\0\x30\x04\0\0\n\0\0\0\x4F\x04\0\0"s, "UTF-32LE"}}) {
    const WordFile list = Must(ParseWordList(bytes));
    EXPECT_THAT(list.words, ElementsAre("да", "я"));
    EXPECT_EQ(list.encoding, encoding);
  }
}

TEST(Encodings, AWesternCodePageIsReadWhenNoOtherFits) {
  const WordFile list = Must(ParseWordList("K\xF6nig\r\ngro\xDF\r\nm\xFCssen\r\n"));
  EXPECT_THAT(list.words, ElementsAre("groß", "könig", "müssen"));
  EXPECT_EQ(list.encoding, "windows-1252");
  EXPECT_THAT(Must(ParseWordList("se\xF1or\n\xE1guila")).words, ElementsAre("señor", "águila"));
}

TEST(Encodings, AGuessedCodePageIsReported) {
  const WordFile list = Must(ParseWordList(
      "\xE4\xEE\xEC\n\xF1\xEE\xE1\xE0\xEA\xE0\n\xF1\xF2\xEE\xEB\n\xF1\xE5\xF1\xF2\xF0\xE0\n"
      "\xEF\xF0\xE0\xE2\xE4\xE0\n\xEF\xEE\xEB\xE5\n\xEA\xEE\xF0\xEE\xE2\xE0\n"));
  EXPECT_THAT(list.words,
              ElementsAre("дом", "корова", "поле", "правда", "сестра", "собака", "стол"));
  EXPECT_THAT(list.notes, ElementsAre(testing::HasSubstr("windows-1251 is a guess")));
}

TEST(Encodings, ALetterThatOnlyWindowsHasMayComeLate) {
  std::string bytes = "\xE9t\xE9\n";
  while (bytes.size() < 10'000) bytes += "les\nentre\nquestion\n";
  EXPECT_THAT(Must(ParseWordList(bytes + "\x9Cuf\n")).words, testing::Contains("œuf"));
}

TEST(Encodings, WesternEuropeWinsANearTie) {
  // ICU's detector slightly prefers ISO-8859-2 for this.
  EXPECT_THAT(
      Must(ParseWordList("latte\nfiore\npane\nalbero\ncasa\ncaff\xE8\npi\xF9\ncitt\xE0\n")).words,
      testing::IsSupersetOf({"caffè", "più", "città"}));
}

TEST(Encodings, AnyOtherNearTieIsRefused) {
  // Russian, which ICU's detector rates as high for Hebrew.
  EXPECT_THAT(
      ParseWordList("\xED\xEE\xE3\xE0\n\xEC\xEE\xF0\xE5\n\xE2\xE5\xF1\xED\xE0\n\xE3\xEE\xF0\xE0"),
      IsRefusedWith("its encoding is unclear"));
}

TEST(Encodings, AReplacementCharacterSpoilsOnlyItsOwnEntry) {
  EXPECT_THAT(Must(ParseWordList("\xFF\xFEx\0\n\0y\0\n\0z\0\xFD\xFF"s)).words,
              ElementsAre("x", "y"));
}

TEST(Encodings, ShortUtf8IsNeverGuessedAt) {
  // ICU's detector prefers Latin-1 for this.
  EXPECT_THAT(Must(ParseWordList("the\nand\nfür\n")).words, ElementsAre("and", "für", "the"));
}

TEST(Encodings, TheGivenCodePageDecides) {
  struct Sample {
    const char* bytes;
    const char* encoding;
    const char* word;
  };
  for (const auto& [bytes, encoding, word] : std::initializer_list<Sample>{
           {"\xF0\xE5\xEA\xE0", "windows-1251", "река"},
           {"\xD2\xC5\xCB\xC1", "KOI8-R", "река"},
           {"cr\xE8me", "windows-1250", "crčme"},
           {"cr\xE8me", "windows-1252", "crème"},
           {"k\xFD\xFE", "windows-1254", "kış"},
           {"t\x9Fr", "macintosh", "tür"},
           {"t\x81r", "cp850", "tür"},
       }) {
    const WordFile list = Must(ParseWordList(bytes, {.encoding = encoding}));
    EXPECT_THAT(list.words, ElementsAre(word));
    EXPECT_THAT(list.notes, testing::IsEmpty());
  }
}

TEST(Encodings, DamagedTextIsRefusedByLine) {
  EXPECT_THAT(ParseWordList("bär\ntür\nk\xF6nig\n"), IsRefusedWith("line 3"));
  EXPECT_THAT(ParseWordList("bär\ntür\nk\xF6nig\n", {.encoding = "UTF-8"}),
              IsRefusedWith("line 3"));
  EXPECT_THAT(ParseWordList("cat\n\xFF", {.encoding = "UTF-8"}), IsRefusedWith("line 2"));
  EXPECT_THAT(ParseWordList("\xFF\xFE"
                            "a\0\n\0b"s),
              IsRefusedWith("line 2"));
  EXPECT_THAT(ParseWordList("haus\nStraÃŸe\n"), IsRefusedWith("line 2"));
}

TEST(Encodings, AFileThatIsPlainlyUnicodeStaysSo) {
  const WordFile list = Must(ParseWordList("bär\n", {.encoding = "latin1"}));
  EXPECT_THAT(list.words, ElementsAre("bär"));
  EXPECT_THAT(list.notes, ElementsAre(testing::HasSubstr("encoding was not applied")));
}

TEST(Encodings, DocumentsAreRefusedByKind) {
  EXPECT_THAT(ParseWordList("PK\x03\x04word"), IsRefusedWith("spreadsheet"));
  EXPECT_THAT(ParseWordList("{\\rtf1\ncat\ndog\nemu\n}"), IsRefusedWith("RTF"));
  EXPECT_THAT(ParseWordList("%PDF-1.7\nstream\nendobj\n"), IsRefusedWith("PDF"));
}

TEST(Encodings, ControlCodesNeverReachAMessage) {
  EXPECT_THAT(ParseWordList("\x1B[2Jcat"), IsRefusedWith("\\u001b[2Jcat"));
  EXPECT_THAT(Must(ParseWordList("Week \x1B[2J list\ncat\ndog")).notes,
              ElementsAre(testing::HasSubstr("\\u001b[2J")));
}

}  // namespace
}  // namespace hangman::word_files
