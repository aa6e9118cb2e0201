#include <gmock/gmock.h>

#include <map>
#include <set>
#include <string>

#include "tests/support/playing.h"

namespace hangman::strategies {
namespace {

// The largest family of "a" is the four words -a-, and one more guess tells them apart for free.
// The miss leaves three words that differ in one place.
constexpr const char* kTrapForEvil = "bac cab dab bad xis xit xip";

// What `guesser` misses on `word`, up to `misses`.
int MissesOn(const words::Dictionary& dictionary, const char* guesser, const std::string& word,
             int misses) {
  ChoosersGame game = {
      Must(rules::Game::At(dictionary, At(dictionary, std::string(word.size(), '-'), "", misses),
                           Must(dictionary.alphabet().ReadLetters(word)))),
      RandomChooser()};
  while (game.position().outcome() == rules::Outcome::kPlaying) {
    Guess(game, LetterIn(dictionary, guesser, game.position()));
  }
  return misses - game.position().misses_left();
}

TEST(SearchingChoosers, WinOnAListOnWhichEvilLoses) {
  const words::Dictionary dictionary = DictionaryOf(kTrapForEvil);
  EXPECT_EQ(PlayOut(dictionary, "evil", "coverage", 3, 3).outcome(), rules::Outcome::kWon);
  EXPECT_EQ(PlayOut(dictionary, "perfect", "coverage", 3, 3).outcome(), rules::Outcome::kLost);
  EXPECT_EQ(PlayOut(dictionary, "lookahead:1", "coverage", 3, 3).outcome(), rules::Outcome::kLost);
}

TEST(SearchingChoosers, TakeTheLastMissHoweverFewWordsItLeaves) {
  const words::Dictionary dictionary = DictionaryOf("bat cat fat hat mat dog");
  for (const char* chooser : {"perfect", "lookahead"}) {
    ChoosersGame game = NewGame(dictionary, chooser, 3, 1);
    EXPECT_EQ(Guess(game, "a"), "---") << chooser;
  }
}

TEST(SearchingChoosers, OnlyLookaheadTakesADepth) {
  EXPECT_EQ(Must(MakeChooser("lookahead:5")).parameters[0].value, 5);
  EXPECT_THAT(MakeChooser("lookahead:0"), FailsWith(Code::kInvalidArgument, "valid: 1-6"));
  EXPECT_THAT(MakeChooser("lookahead:"), FailsWith(Code::kInvalidArgument, "valid: 1-6"));
  EXPECT_THAT(MakeChooser("random:2"), FailsWith(Code::kInvalidArgument, "takes no parameters"));
}

TEST(SearchLimits, PerfectFallsBackAndSaysSo) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common"), 8));
  const rules::Position opening = At(dictionary, "--------");
  for (const auto& [limits, fallback] :
       {std::pair(search::SearchLimits{.work = 10}, "lookahead"),
        std::pair(search::SearchLimits{.memory_bytes = 1 << 20}, "evil")}) {
    search::SearchPool pool(limits);
    search::SearchBudget budget(pool);
    ChoosersGame game = NewGame(dictionary, "perfect", 8, 6);
    EXPECT_TRUE(Must(game.GuessLetter('e' - 'a', budget)).limit_reached);
    ChoosersGame other = NewGame(dictionary, fallback, 8, 6);
    EXPECT_EQ(game.position().pattern(), Guess(other, "e"));

    const Advice advice = Must(
        AskForGuess(PerfectGuesser(), {opening, rules::Candidates(dictionary.words(8))}, budget));
    EXPECT_TRUE(advice.limit_reached);
    EXPECT_EQ(advice.forced_win, std::nullopt);
  }
}

TEST(HardChooser, DealsManyWordsThatCostFarMoreThanMost) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common"), 6));
  std::map<std::string, int> misses;
  std::set<std::string> dealt;
  for (int seed = 0; seed < 300; ++seed) {
    for (const char* chooser : {"hard", "random"}) {
      const std::string word = FinalWord(NewGame(dictionary, chooser, 6, 6, seed));
      misses[chooser] += MissesOn(dictionary, "coverage", word, 26);
    }
    dealt.insert(FinalWord(NewGame(dictionary, "hard", 6, 6, seed)));
  }
  EXPECT_GT(misses["hard"], misses["random"] * 3 / 2);
  EXPECT_GT(dealt.size(), 200);
}

TEST(MysteryChooser, IsRandomOrEvilAboutEquallyOften) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  int evil = 0;
  for (int seed = 0; seed < 400; ++seed) {
    ChoosersGame game = NewGame(dictionary, "mystery", 4, 6, seed);
    EXPECT_EQ(game.chooser.played_as(game.dealt_word().has_value()),
              game.dealt_word() ? "random" : "evil");
    if (game.dealt_word()) continue;
    ++evil;
    EXPECT_EQ(Guess(game, "e"), "----");
  }
  EXPECT_NEAR(evil, 200, 40);
}

TEST(PerfectGuesser, LosesFewerWordsThanCoverageWhereNoWinCanBeForced) {
  const Words words = WordsIn(BundledList("common"), 3);
  const words::Dictionary dictionary = DictionaryOf(words);
  const auto lost = [&](const char* guesser) {
    return std::ranges::count_if(words, [&](const std::string& word) {
      return MissesOn(dictionary, guesser, word, 6) == 6;
    });
  };
  EXPECT_LT(lost("perfect"), lost("coverage"));
}

TEST(PerfectGuesser, GivesTheSameLetterWhateverItsMemoHolds) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common"), 4));
  ChoosersGame game = NewGame(dictionary, "evil", 4, 6);
  while (game.position().outcome() == rules::Outcome::kPlaying) {
    search::SearchPool cold;
    search::SearchBudget budget(cold);
    const words::Letter letter =
        Must(AskForGuess(PerfectGuesser(), {game.position(), game.candidates()}, budget)).letter;
    ASSERT_EQ(AdviceIn(dictionary, "perfect", game.position()).letter, letter);
    Must(game.GuessLetter(letter, budget));
  }
}

TEST(Hunter, NeedsFewerMissesThanOthersAgainstEvil) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common"), 5));
  const auto left = [&](const char* guesser) {
    return PlayOut(dictionary, "evil", guesser, 5, 26).misses_left();
  };
  EXPECT_GT(left("hunter"), left("frequency"));
  EXPECT_GT(left("hunter"), left("perfect"));
}

TEST(Hunter, PlaysPerfectOnceAnAnswerIsNotEvils) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  EXPECT_EQ(AdviceIn(dictionary, "hunter", At(dictionary, "----", "e")).forced_win, std::nullopt);
  const rules::Position honest = At(dictionary, "--e-", "e");
  EXPECT_EQ(AdviceIn(dictionary, "hunter", honest).forced_win, true);
  EXPECT_EQ(LetterIn(dictionary, "hunter", honest), LetterIn(dictionary, "perfect", honest));
}

}  // namespace
}  // namespace hangman::strategies
