// What must hold for every strategy. A new one is tested here as soon as it is registered.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "tests/support/generators.h"
#include "tests/support/playing.h"

namespace hangman {
namespace {

class EveryChooser : public testing::TestWithParam<const Chooser*> {};
class EveryGuesser : public testing::TestWithParam<const Guesser*> {};

TEST_P(EveryChooser, AnswersAsSomeWordOfTheListWouldAndAsItsSeedFixes) {
  const Chooser& chooser = *GetParam();
  EXPECT_TRUE(rc::check([&] {
    const int length = PickNumber(1, 5);
    const int letters = PickNumber(2, 9);
    const Words words = PickWords(length, letters, 60);
    const Dictionary dictionary = DictionaryOf(words);
    const auto seed = *rc::gen::arbitrary<uint64_t>();
    Game game = NewGame(dictionary, chooser.name, length, PickNumber(1, 6), seed);
    const std::string first_word = FinalWord(game);

    for (const char letter : PickGuesses(letters)) {
      if (game.position().outcome() != Outcome::kPlaying) break;
      const Position before = game.position();
      Game elsewhere = Must(Game::FromSeed(dictionary, chooser, before, seed, SharedBudget()));
      const std::string pattern = Guess(game, std::string(1, letter));
      RC_ASSERT(Guess(elsewhere, std::string(1, letter)) == pattern);
      RC_ASSERT(before.misses_left() - game.position().misses_left() ==
                (pattern == before.pattern() ? 1 : 0));
      RC_ASSERT(before.Fits(game.FinalWord()) && game.position().Fits(game.FinalWord()));
      RC_ASSERT(std::ranges::binary_search(words, FinalWord(game)));
    }
    RC_ASSERT(game.position().outcome() != Outcome::kPlaying);
    if (chooser.honesty == Honesty::kHonest) RC_ASSERT(FinalWord(game) == first_word);
  }));
}

TEST_P(EveryGuesser, GuessesANewLetterThatSomeCandidateHolds) {
  const Guesser& guesser = *GetParam();
  EXPECT_TRUE(rc::check([&] {
    const int length = PickNumber(1, 5);
    const Dictionary dictionary = DictionaryOf(PickWords(length, PickNumber(2, 9), 60));
    const Chooser* chooser = Choosers()[PickNumber(0, static_cast<int>(Choosers().size()) - 1)];
    Game game = NewGame(dictionary, chooser->name, length, PickNumber(1, 6));
    while (game.position().outcome() == Outcome::kPlaying) {
      const Position& position = game.position();
      const Advice advice = AdviceIn(dictionary, guesser.name, position);
      // `ngram` allows for words that the list lacks.
      RC_ASSERT(&guesser == &NgramGuesser() ||
                game.candidates().CountHolders(position.unguessed())[advice.letter] > 0);
      RC_ASSERT(AdviceIn(dictionary, guesser.name, position).letter == advice.letter);

      std::vector<Letter> ranking = Rank(advice, position.unguessed());
      RC_ASSERT(ranking.front() == advice.letter);
      std::ranges::sort(ranking);
      RC_ASSERT(dictionary.alphabet().Spell(ranking) ==
                dictionary.alphabet().Spell(position.unguessed()));
      Must(game.GuessLetter(advice.letter, SharedBudget()));
    }
  }));
}

TEST_P(EveryGuesser, FinishesAWordThatNoListHolds) {
  const Dictionary dictionary = DictionaryOf(kExampleWords);
  for (const char* text : {"zzzz", "quiz", "jukebox"}) {
    const Word word = Must(dictionary.alphabet().ReadLetters(text));
    const Position opening = At(dictionary, std::string(word.size(), '-'), "", 26);
    Game game = Must(Game::FromWord(dictionary, RandomChooser(), opening, word));
    while (game.position().outcome() == Outcome::kPlaying) {
      Guess(game, LetterIn(dictionary, GetParam()->name, game.position()));
    }
    EXPECT_EQ(game.position().pattern(), text);
  }
}

constexpr auto kStrategyName = [](const auto& test) { return std::string(test.param->name); };

INSTANTIATE_TEST_SUITE_P(Registry, EveryChooser,
                         testing::ValuesIn(Choosers().begin(), Choosers().end()), kStrategyName);
INSTANTIATE_TEST_SUITE_P(Registry, EveryGuesser,
                         testing::ValuesIn(Guessers().begin(), Guessers().end()), kStrategyName);

}  // namespace
}  // namespace hangman
