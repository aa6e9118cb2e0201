#include <gmock/gmock.h>

#include <string>

#include "tests/runtime/word_files/entries.h"
#include "tests/support/status.h"

namespace hangman::word_files {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Details, APlainListHasNoOtherColumns) {
  const WordFile list = Must(ParseWordList("Pets:\ndog\ncat\nété\n"));
  EXPECT_THAT(list.weights, IsEmpty());
  EXPECT_THAT(list.texts, IsEmpty());
}

TEST(Details, CapitalsAndWeightsStayWithTheirWords) {
  EXPECT_EQ(EntriesOf("word\tweight\nzoo\t1e-5\nFebruary\t0.025\nword\t1.125\nant\t2\ntotal\t3\n"),
            "ant=2; February=0.025; total=3; word=1.125; zoo=1e-05");
}

TEST(Details, DuplicatesAddUpTheirWeightsAndKeepTheFirstClue) {
  EXPECT_EQ(EntriesOf("word,count,clue\ncat,2,\ndog,,\nCat,3,a pet\ncat,4,a lion"),
            "cat=9 (a pet); dog");
}

TEST(Details, WeightsAreReadInAnyNotation) {
  for (const char* text :
       {"word,count\ncat,\"1,234\"\ndog,56", "word,count\ncat,1,234\ndog,56",
        "Wort;Anzahl\ncat;1.234\ndog;56", "cat;1.234,0\ndog;56,0", "cat 1 234\ndog 56",
        "word,count\ncat,１２３４\ndog,56", "cat\t1'234\ndog\t5.6e1", "1234 cat\n56 dog",
        "1 cat 1234\n2 dog 56", "rank word count\n7 cat 1234\n9 dog 56", "cat: 1234\ndog: 56",
        R"({"cat": 1234, "dog": 56})"}) {
    EXPECT_EQ(EntriesOf(text), "cat=1234; dog=56") << text;
  }
  EXPECT_EQ(EntriesOf("cat;1,234\ndog;0,5"), "cat=1.234; dog=0.5");
  EXPECT_EQ(EntriesOf(R"({"cat": 1.234, "dog": 56})"), "cat=1.234; dog=56");
}

TEST(Details, TheLocaleSettlesADoubtfulWeight) {
  const std::string text = "word,weight\ncat,5\ndog,1.234";
  EXPECT_THAT(EntriesOf(text), AllOf(HasSubstr("line 3"), HasSubstr("the locale")));
  EXPECT_EQ(EntriesOf(text, {.locale = "en"}), "cat=5; dog=1.234");
  EXPECT_EQ(EntriesOf(text, {.locale = "de"}), "cat=5; dog=1234");
  EXPECT_THAT(Must(ParseWordList("cat 1.234\ndog 56")).notes, Contains(HasSubstr("for thousands")));
}

TEST(Details, AnImpossibleWeightIsRefusedByLine) {
  for (const std::string weight : {"-1", "inf", "NaN", "1e999", "0,5"}) {
    EXPECT_THAT(EntriesOf("word;weight\ncat;0.5\n\ndog;" + weight),
                HasSubstr("line 4 has the weight"));
  }
  EXPECT_THAT(Must(ParseWordList("word,count\ncat,5\ndog,n/a")).notes,
              Contains(HasSubstr("line 3")));
}

TEST(Details, OtherNumbersAreNotWeights) {
  for (const char* text :
       {"1,cat\n2,dog\n3,emu", "cat,2\ndog,3\nemu,1", "cat,1999\ndog,2004\nemu,1987",
        "cat 3\ndog 3\nemu 3", "cat,2\ndog,1\nemu,2", "cat\t-2\ndog\t3\nemu\t-3",
        "word,id,level\ncat,90,7\ndog,12,50\nemu,55,3", "1. cat\n2. dog\n3. emu"}) {
    EXPECT_EQ(EntriesOf(text), "cat; dog; emu") << text;
  }
}

TEST(Details, CluesComeFromAnyLayout) {
  for (const char* text : {
           "cat: a pet\ndog - loud, and a friend",
           "cat (a pet)\ndog (loud, and a friend)",
           "word,clue\ncat,a pet\ndog,loud, and a friend",
           "cat\tnoun\ta pet\ndog\tnoun\tloud, and a friend",
           "#,Word,Example,Hint\n#1,cat,The cat sat,a pet\n#2,dog,,\"loud, and a friend\"",
       }) {
    EXPECT_EQ(EntriesOf(text), "cat (a pet); dog (loud, and a friend)") << text;
  }
  EXPECT_EQ(EntriesOf("cat,a pet;dog,a friend;"), "cat (a pet); dog (a friend)");
  EXPECT_EQ(EntriesOf("word,clue\r\ncat,\"says\r\n\"\"mew\"\"\""), "cat (says\n\"mew\")");
}

TEST(Details, ALongClueIsCutBetweenCharacters) {
  const std::string start(words::kMaxTextBytes - 1, 'x');
  EXPECT_EQ(Must(ParseWordList("word,clue\ncat," + start + "éé")).texts.at(0).clue, start);
}

TEST(Details, CategoriesComeFromColumnsHeadingsAndLabels) {
  const std::string expected = "cat [Pets]; dog [Pets]; emu [Birds]; hen [Birds]";
  for (const char* text :
       {"Topic,Word\nPets,cat\nPets,dog\nBirds,emu\nBirds,hen",
        "Pets:\ncat\ndog\n\nBirds:\nemu\nhen", "[Pets]\ncat\ndog\n[Birds]\nemu\nhen",
        "Pets\n- cat\n- dog\nBirds\n- emu\n- hen", "Pets: cat, dog\nBirds: emu, hen"}) {
    EXPECT_EQ(EntriesOf(text), expected) << text;
  }
  const std::string columns = "Pets,Birds\ncat,emu\ndog,hen";
  EXPECT_THAT(EntriesOf(columns), HasSubstr("columns for a category in each column"));
  EXPECT_EQ(EntriesOf(columns, {.layout = "columns"}), expected);
}

TEST(Details, ARowMayBeginWithAHash) {
  for (const char* text :
       {"#1,cat\n#2,dog", "Colour,Word\n#ff0000,cat\n# a note, here\n#00ff00,dog",
        "#word,id\ncat,1\n#emu,2\ndog,3"}) {
    EXPECT_EQ(EntriesOf(text), "cat; dog") << text;
  }
}

}  // namespace
}  // namespace hangman::word_files
