// Games whose length the chooser draws, what a game tells of its word, and families.

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "chooser_service/service.h"
#include "runtime/word_files/reader.h"
#include "tests/support/messages.h"
#include "tests/support/served.h"
#include "tests/support/words.h"

namespace hangman::chooser_service {
namespace {

class Dealing : public testing::Test {
 protected:
  absl::StatusOr<v1::Game> Start(const std::string& fields) const {
    ASSIGN_OR_RETURN(const auto started, chooser_.Call(&api::ChooserStub::StartGame,
                                                       Parsed<v1::StartGameRequest>(fields)));
    return started.game();
  }
  v1::Game Lost(const std::string& fields) const {
    const auto resign = Parsed<v1::ResignRequest>("game_id: '" + Must(Start(fields)).id() + "'");
    return Must(chooser_.Call(&api::ChooserStub::Resign, resign)).game();
  }
  std::set<size_t> LengthsDrawn(const std::string& fields) const {
    std::set<size_t> lengths;
    for (int seed = 0; seed < 60; ++seed) {
      lengths.insert(
          Must(Start(absl::StrCat(fields, " seed: ", seed))).position().pattern().size());
    }
    return lengths;
  }
  absl::StatusOr<v1::ListFamiliesResponse> Families(const std::string& fields) const {
    return chooser_.Call(&api::ChooserStub::ListFamilies, Parsed<v1::ListFamiliesRequest>(fields));
  }
  void AddList(const std::string& words) {
    catalog_.Add(
        Must(word_files::MakeDictionary("mine", Must(word_files::ParseWordList(words, {})))));
  }

  word_files::Catalog catalog_;
  search::SearchPool pool_;
  absl::Time now_ =
      absl::FromCivil(absl::CivilSecond(2026, 12, 29, 23, 59, 59), absl::UTCTimeZone());
  Served<api::ChooserClient> chooser_{NewChooserService(
      catalog_, pool_,
      Must(store::OpenStore("sqlite::memory:", {.clock = [this] { return now_; }})))};
};

TEST_F(Dealing, DrawsALengthWithinTheChoices) {
  EXPECT_THAT(LengthsDrawn(""), testing::ElementsAre(5, 6, 7, 8));
  EXPECT_THAT(LengthsDrawn("dictionary { name: 'example' }"), testing::ElementsAre(4));
  EXPECT_THAT(LengthsDrawn("choices { shortest: 9 longest: 10 }"), testing::ElementsAre(9, 10));
  EXPECT_GE(*LengthsDrawn("choices { shortest: 12 }").begin(), 12);
  EXPECT_THAT(Start("choices { shortest: 50 longest: 60 }"), FailsFor("NO_WORDS_OF_LENGTH"));
}

TEST_F(Dealing, TheDailyWordIsTheReleasedOneAndChangesAtMidnight) {
  const v1::Game today = Lost("daily: true choices { shortest: 3 longest: 3 }");
  EXPECT_EQ(today.word(), "named");
  EXPECT_EQ(today.origin(), v1::WORD_ORIGIN_DAILY);
  EXPECT_EQ(today.daily().date(), "2026-12-29");
  now_ += absl::Seconds(1);
  EXPECT_EQ(today.daily().next_at(), absl::ToUnixSeconds(now_));
  EXPECT_NE(Lost("daily: true").word(), today.word());
  for (const std::string other : {"seed: 1", "length: 5", "word: 'cat'", "strategy: 'evil'"})
    EXPECT_THAT(Start("daily: true " + other), FailsWith(Code::kInvalidArgument, "daily word"));
}

TEST_F(Dealing, MasksAnOffensiveWordUnlessAPersonGaveIt) {
  AddList("shit\n");
  const v1::Game dealt = Lost("dictionary { name: 'mine' }");
  EXPECT_EQ(dealt.origin(), v1::WORD_ORIGIN_DEALT);
  EXPECT_EQ(dealt.safe_word(), "s***");
  EXPECT_TRUE(dealt.masked());
  const v1::Game given = Lost("word: 'shit'");
  EXPECT_EQ(given.origin(), v1::WORD_ORIGIN_GIVEN);
  EXPECT_EQ(given.safe_word(), "shit");
  EXPECT_EQ(Must(Start("word: 'cat'")).safe_word(), "");
}

TEST_F(Dealing, TheListForHintsShowsNoMoreOfTheCategoryThanTheGameDoes) {
  const std::string everyday = "dictionary { name: 'everyday' } ";
  const v1::Game honest = Must(Start(everyday));
  EXPECT_NE(honest.category(), "");
  EXPECT_EQ(honest.hint_dictionary().category(), honest.category());
  for (const std::string strategy : {"strategy: 'evil'", "strategy: 'mystery'"})
    EXPECT_EQ(Lost(everyday + strategy).hint_dictionary().category(), "");
  EXPECT_EQ(Must(Start(everyday + "word: 'cat' entry { category: 'week 3' }"))
                .hint_dictionary()
                .category(),
            "");
}

TEST_F(Dealing, OffersAClueOnlyWhereThereIsOneAndGivesNoSecretAway) {
  AddList("word,clue\ncat,It purrs\ndog,\nfish,\n");
  const auto offers = [&](const std::string& fields) {
    return Must(Start("dictionary { name: 'mine' } " + fields)).offers_clue();
  };
  EXPECT_TRUE(offers("word: 'cat'"));
  EXPECT_FALSE(offers("word: 'dog'"));
  EXPECT_TRUE(offers("word: 'dog' entry { clue: 'It barks' }"));
  EXPECT_FALSE(offers("strategy: 'evil' length: 4"));
  for (int seed = 0; seed < 20; ++seed)
    EXPECT_TRUE(offers(absl::StrCat("strategy: 'mystery' length: 3 seed: ", seed)));
}

TEST_F(Dealing, FamiliesAreThoseThatAPlainSplitGivesAndEvilKeepsTheFirst) {
  for (const char letter : {'e', 's', 'q'}) {
    std::map<std::string, int> expected;
    for (std::string word : WordsIn(BundledList("common"))) {
      if (word.size() != 6 || absl::StrContains(word, 'a')) continue;
      std::ranges::replace_if(word, [&](char c) { return c != letter; }, '-');
      ++expected[word];
    }
    const auto reply = Must(Families(absl::StrCat(
        "dictionary { name: 'common' } position { pattern: '------' guessed: 'a' } letter: '",
        std::string(1, letter), "'")));
    std::map<std::string, int> listed;
    for (const auto& family : reply.families()) listed[family.pattern()] = family.words();
    EXPECT_EQ(listed, expected);
    EXPECT_TRUE(std::ranges::is_sorted(reply.families(), std::greater(),
                                       &v1::ListFamiliesResponse::Family::words));
    EXPECT_EQ(reply.kept(), reply.families(0).pattern());
  }
}

TEST_F(Dealing, FamiliesNameNoSlurAndRefuseWhatCannotBeGuessed) {
  AddList("shit\nship\nshin\n");
  const std::string mine = "dictionary { name: 'mine' } ";
  for (const std::string letter : {"letter: 't'", "letter: 'p'"}) {
    EXPECT_THAT(
        Must(Families(absl::StrCat(mine, "position { pattern: 'shi-' } ", letter))).DebugString(),
        testing::Not(testing::HasSubstr("shit")));
  }
  EXPECT_EQ(
      Must(Families(mine + "position { pattern: 'shi-' } letter: 'p' strategy: 'random'")).kept(),
      "");
  EXPECT_THAT(Families(mine + "position { pattern: 'shi-' } letter: 's'"),
              FailsFor("ALREADY_GUESSED"));
  EXPECT_THAT(Families(mine + "position { pattern: 'z---' } letter: 's'"),
              FailsFor("NO_WORD_FITS"));
  EXPECT_THAT(Families(mine + "position { pattern: 'ship' } letter: 'z'"),
              FailsFor("NOTHING_TO_GUESS"));
}

}  // namespace
}  // namespace hangman::chooser_service
