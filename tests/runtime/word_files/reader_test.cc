#include "runtime/word_files/reader.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "absl/strings/str_join.h"
#include "engine/base/text.h"
#include "tests/support/playing.h"
#include "tests/support/scratch.h"

namespace hangman::word_files {
namespace {

using std::string_literals::operator""s;
using testing::ElementsAre;

TEST(WordFile, ReadsTheSameWordsHoweverTheyWereSaved) {
  for (const std::string& bytes : {
           "cat\ndog\n"s,
           "dog\r\ncat"s,
           "cat\rdog\r"s,
           "\uFEFFCat\n\n  DOG\t\n# pets\ncat\u00A0\n"s,
           "\xFF\xFE"
           "c\0a\0t\0\r\0\n\0d\0o\0g\0"s,
           "\xFE\xFF\0c\0a\0t\0\n\0d\0o\0g"s,
       }) {
    const WordFile list = Must(ParseWordList(bytes));
    EXPECT_THAT(list.words, ElementsAre("cat", "dog")) << base::Printable(bytes);
    EXPECT_EQ(list.skipped, 0);
  }
}

TEST(WordFile, CountsTheEntriesThatNobodyCouldFinish) {
  const WordFile list =
      Must(ParseWordList("a\nb\nc\nd\ndon't\nr2d2\nice cream\n" + std::string(65, 'x')));
  EXPECT_THAT(list.words, ElementsAre("a", "b", "c", "d"));
  EXPECT_EQ(list.skipped, 4);
  EXPECT_THAT(list.skipped_examples, ElementsAre("don't", "r2d2", "ice cream"));
}

TEST(WordFile, RefusesWhatItWouldMisread) {
  const auto refused = [](const char* text) { return FailsWith(Code::kFailedPrecondition, text); };
  EXPECT_THAT(ParseWordList(""), refused("no words"));
  EXPECT_THAT(ParseWordList("# nothing yet\n\n"), refused("no words"));
  EXPECT_THAT(ParseWordList("\x7F"
                            "ELF\0\0"s),
              refused("not text"));
  EXPECT_THAT(ParseWordList("r2d2\nc3po\nyoda\n"), refused("one word on each line"));
  EXPECT_THAT(ParseWordList("pets\ncat, dog, emu\n"), refused("the layout"));
}

TEST(WordFile, RefusesWhatIsPastItsLimits) {
  const Scratch scratch;
  const std::string file = scratch.Write("huge.txt", "");
  std::filesystem::resize_file(file, kMaxWordListBytes + 1);
  EXPECT_THAT(ReadWordList(file), FailsWith(Code::kFailedPrecondition, "limit of 256 MB"));

  std::string lines(2 * (words::kMaxWords + 1), '\n');
  for (size_t i = 0; i < lines.size(); i += 2) lines[i] = 'a';
  EXPECT_THAT(ParseWordList(lines), FailsWith(Code::kFailedPrecondition, "5,000,000 words"));
}

TEST(WordFile, RefusesUnknownOptionsAndNamesTheChoices) {
  const auto wrong = [](const char* text) { return FailsWith(Code::kInvalidArgument, text); };
  EXPECT_THAT(CheckReadingOptions({.encoding = "klingon"}), wrong("windows-1250"));
  EXPECT_THAT(CheckReadingOptions({.layout = "lines:2"}), wrong("table:COLUMN"));
  EXPECT_THAT(CheckReadingOptions({.locale = "turkish"}), wrong("tr"));
  EXPECT_THAT(ReadWordList("gone.txt", {.layout = "rows"}), wrong("unknown layout"));
  EXPECT_TRUE(
      CheckReadingOptions({.encoding = "latin1", .layout = "table:Word", .locale = "tr_TR.UTF-8"})
          .ok());
}

TEST(WordFile, KeepsTheSeparatorsOfASpellingList) {
  const WordFile list = Must(
      ParseWordList("Ice  Cream\ndon’t\nits\nit's\nIt’s\nx-ray\n-ing\nmp3\n", {.phrases = true}));
  EXPECT_THAT(list.words, ElementsAre("dont", "icecream", "its", "its", "xray"));
  EXPECT_THAT(list.spellings, ElementsAre("don't", "ice cream", "it's", "its", "x-ray"));
  EXPECT_THAT(list.skipped_examples, ElementsAre("-ing", "mp3"));

  const words::Dictionary dictionary = Must(words::Dictionary::Build(list));
  EXPECT_EQ(dictionary.words(3).size(), 1);
  EXPECT_EQ(dictionary.Spelling(dictionary.words(8).word(0)), "ice cream");
}

TEST(WordFile, NamesTheFileThatItCannotRead) {
  const Scratch scratch;
  EXPECT_THAT(ReadWordList(scratch.Path("gone.txt")),
              FailsWith(Code::kFailedPrecondition, "gone.txt\": No such file"));
  EXPECT_THAT(ReadWordList(scratch.Path("")), FailsWith(Code::kFailedPrecondition, "directory"));
}

TEST(BundledLists, AreReadLineForLine) {
  for (const char* name : {"common", "example", "scrabble"}) {
    const std::string file = BundledList(name);
    EXPECT_TRUE(absl::StrJoin(WordsIn(file), "\n") + "\n" == ReadFile(file)) << name;
  }
}

TEST(BundledLists, LeaveOutAbbreviationsAndKeepTheClassroomClean) {
  const Words scrabble = WordsIn(BundledList("scrabble"));
  const Words common = WordsIn(BundledList("common"));
  EXPECT_TRUE(std::ranges::includes(scrabble, common));
  for (const char* word : {"cs", "dkl", "kb"}) {
    EXPECT_FALSE(std::ranges::binary_search(scrabble, std::string(word))) << word;
  }
  for (const char* word : {"bitch", "rapist", "retarded", "whores"}) {
    EXPECT_FALSE(std::ranges::binary_search(common, std::string(word))) << word;
  }
  for (const char* word : {"assess", "cockpit", "grape", "hello", "title"}) {
    EXPECT_TRUE(std::ranges::binary_search(common, std::string(word))) << word;
  }
}

}  // namespace
}  // namespace hangman::word_files
