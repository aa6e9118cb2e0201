// Hints for whole boards, and reviews of whole games.

#include <gmock/gmock.h>

#include "guesser_service/service.h"
#include "runtime/word_files/reader.h"
#include "tests/support/messages.h"
#include "tests/support/served.h"

namespace hangman::guesser_service {
namespace {

class Boards : public testing::Test {
 protected:
  Boards() {
    catalog_.Add(Must(word_files::MakeDictionary(
        "mine", Must(word_files::ParseWordList(
                    "word,category\nshit,rude\nslip,verbs\nslit,verbs\nniño,nouns\n", {})))));
  }

  absl::StatusOr<v1::GetGuessResponse> Ask(const std::string& fields,
                                           const std::string& list = "english") const {
    return guesser_.Call(&api::GuesserStub::GetGuess,
                         Parsed<v1::GetGuessRequest>("strategy: 'likely' dictionary { name: '" +
                                                     list + "' } " + fields));
  }
  absl::StatusOr<v1::ReviewGameResponse> Review(const std::string& game) const {
    return guesser_.Call(
        &api::GuesserStub::ReviewGame,
        Parsed<v1::ReviewGameRequest>("game { misses_allowed: 2 position { pattern: '----' } " +
                                      game + " }"));
  }

  word_files::Catalog catalog_;
  search::SearchPool pool_;
  Served<api::GuesserClient> guesser_{NewGuesserService(catalog_, pool_, {})};
};

TEST_F(Boards, AreReadAsAGameShowsThemOrAsAPersonTypesThem) {
  for (const std::string board : {"th_ lion king", "TH- LION KING!", "t h _ / l i o n / k i n g"}) {
    const v1::GetGuessResponse hint =
        Must(Ask("likeliest: 1 position { guessed: 'zq' } board: '" + board + "'"));
    EXPECT_EQ(hint.board(), "th_ lion king");
    EXPECT_EQ(hint.likeliest(0).word(), "the lion king");
    EXPECT_EQ(hint.position().pattern(), "th-lionking");
    EXPECT_EQ(hint.position().misses_left(), 4);
  }
  EXPECT_EQ(Must(Ask("likeliest: 1 board: 'well-_nown'")).likeliest(0).word(), "well-known");
  EXPECT_EQ(Must(Ask("board: '-ouse' position { wrong_words: 'house' }")).position().misses_left(),
            5);
  EXPECT_THAT(Ask("board: ' '"), FailsFor("BAD_PATTERN"));
  EXPECT_THAT(Ask("board: 'all done'"), FailsFor("NOTHING_TO_GUESS"));
  EXPECT_THAT(Ask("board: '" + std::string(1001, ' ') + "'"), FailsFor("TEXT_TOO_LONG"));
}

TEST_F(Boards, NoReplyVolunteersASlur) {
  const std::string position = "position { pattern: 's---' misses_left: 3 } ";
  const v1::GetGuessResponse hint = Must(Ask(position, "mine"));
  EXPECT_THAT(hint.words(), testing::ElementsAre("slip", "slit"));
  EXPECT_EQ(hint.withheld(), 1);
  EXPECT_EQ(Must(Ask(position + "with_offensive: true", "mine")).words_size(), 3);
  const auto review =
      Must(Review("dictionary { name: 'mine' } cheated: true moves { letter: 's' places: 0 }"));
  EXPECT_EQ(review.steps(1).first_candidate(), "s***");
  const v1::GetGuessResponse phrase = Must(Ask("likeliest: 3 board: 'wet-b_ck'"));
  EXPECT_THAT(phrase.DebugString(), testing::Not(testing::HasSubstr("wet-back")));
  EXPECT_EQ(phrase.withheld(), 1);
}

TEST_F(Boards, AHintInACategoryIsALetterOfOneOfItsWords) {
  const auto request = Parsed<v1::GetGuessRequest>(
      "strategy: 'likely' dictionary { name: 'everyday' category: 'space' } board: '---'");
  const auto hint = Must(guesser_.Call(&api::GuesserStub::GetGuess, request));
  EXPECT_THAT(hint.words(), testing::ElementsAre("sun"));
  EXPECT_THAT("sun", testing::HasSubstr(hint.letter()));
}

TEST_F(Boards, AReviewKeepsToTheCategoryAndSplitsCostFromLuck) {
  // No word of the category has the list's "ñ".
  const auto review =
      Must(Review("origin: WORD_ORIGIN_DEALT strategy: 'random' hint_dictionary { name: 'mine' "
                  "category: 'verbs' } "
                  "moves { letter: 'ñ' } moves { letter: 't' }"));
  EXPECT_EQ(review.steps(0).candidates(), 2);
  EXPECT_EQ(review.against(), v1::OPPONENT_RANDOM);
  EXPECT_EQ(review.steps(0).price().DebugString(),
            Parsed<v1::MovePrice>("win_chance: 1 cost: 0.5 exact: true").DebugString());
  EXPECT_EQ(review.total().DebugString(),
            Parsed<v1::MovePrice>("win_chance: 1 cost: 0.5 luck: -0.5 exact: true").DebugString());
  EXPECT_THAT(Review("origin: WORD_ORIGIN_CHALLENGE"), FailsFor("NO_WORD_LIST"));
}

}  // namespace
}  // namespace hangman::guesser_service
