#include <gmock/gmock.h>

#include <set>

#include "engine/learning/tictactoe.h"
#include "tests/support/playing.h"

namespace hangman::learning {
namespace {

void CollectBoards(const TicTacToe& game, std::set<std::string>& boards) {
  if (!boards.insert(game.board()).second || game.over()) return;
  for (const Option& option : game.options()) {
    TicTacToe next = game;
    next.Play(option.move);
    CollectBoards(next, boards);
  }
}

TEST(TicTacToeRules, ReadAcceptsExactlyTheBoardsThatGamesLeadTo) {
  std::set<std::string> reached;
  CollectBoards({}, reached);
  EXPECT_EQ(reached.size(), 5478);
  for (int number = 0; number < 19'683; ++number) {
    std::string board;
    for (int rest = number; board.size() < 9; rest /= 3) board += ".XO"[rest % 3];
    ASSERT_EQ(TicTacToe::Read(board).ok(), reached.contains(board)) << board;
  }
}

TEST(Learner, CreditsLaterPositionsMoreAndEachForTheSideThatMovedThere) {
  EXPECT_EQ(Must(LearnTicTacToe(std::vector{0, 3, 1, 4, 2})).credits,
            (Credits{{"X........", {.wins = 5}},
                     {"X..O.....", {.losses = 6}},
                     {"XX.O.....", {.wins = 7}},
                     {"XX.OO....", {.losses = 8}},
                     {"XXXOO....", {.wins = 9}}}));
}

TEST(Learner, ScoresTwiceTheWinsPlusTheDrawsFromEqualCounts) {
  OutcomeTable outcomes;
  EXPECT_DOUBLE_EQ(outcomes.Score("a"), 1);
  EXPECT_TRUE(outcomes.Add("a", {.wins = 12, .draws = 4}, 1));
  EXPECT_DOUBLE_EQ(outcomes.Score("a"), (2 * 20 / 40.0) + (12 / 40.0));
  EXPECT_FALSE(outcomes.Add("b", {.wins = 1}, 1));
  EXPECT_EQ(outcomes.size(), 1);
}

TEST(Learner, ExploresInProportionToTheScoresOrEvenly) {
  OutcomeTable outcomes;
  outcomes.Set("good", {.wins = 24});   // 1.5
  outcomes.Set("bad", {.losses = 24});  // 0.5
  const std::vector<Option> options = {{0, "bad"}, {1, "good"}};
  const auto good_picks = [&](Exploration how) {
    base::Random random(1);
    int picks = 0;
    for (int i = 0; i < 10'000; ++i) picks += outcomes.Explore(options, how, random).move;
    return picks;
  };
  EXPECT_NEAR(good_picks(Exploration::kByScore), 7500, 200);
  EXPECT_NEAR(good_picks(Exploration::kUniform), 5000, 200);
  EXPECT_EQ(outcomes.Best(options).move, 1);
}

TEST(Learner, PlaysCoverageUntilExperiencePrefersAnotherOfItsFourBestLetters) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  const rules::Position opening = At(dictionary, "----");
  OutcomeTable outcomes;
  const auto letter = [&] {
    return dictionary.alphabet().Spell(
        Must(strategies::AskForGuess(strategies::LearnerGuesser(),
                                     {opening,
                                      rules::Candidates(dictionary.words(4)),
                                      {.fingerprint = "0123456789", .outcomes = &outcomes}},
                                     SharedBudget()))
            .letter);
  };
  outcomes.Set("01234567 ---- - 6 y", {.wins = 100});
  EXPECT_EQ(letter(), LetterIn(dictionary, "coverage", opening));
  outcomes.Set("01234567 ---- - 6 o", {.wins = 1});
  EXPECT_EQ(letter(), "o");
}

}  // namespace
}  // namespace hangman::learning
