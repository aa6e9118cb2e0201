// What must hold for every strategy. A new one is tested here as soon as it is registered, with
// random values for its parameters.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "tests/support/generators.h"
#include "tests/support/playing.h"

namespace hangman::strategies {
namespace {

class EveryChooser : public testing::TestWithParam<Chooser> {};
class EveryGuesser : public testing::TestWithParam<Guesser> {};

// NAME:PARAMETERS, with valid values.
template <typename Strategy>
std::string PickParameters(Strategy strategy) {
  std::string text(strategy.name);
  for (const char* lead = ":"; Parameter & parameter : strategy.parameters) {
    const int choices = static_cast<int>(parameter.choices.size());
    parameter.value =
        choices > 0 ? PickNumber(0, choices - 1) : PickNumber(parameter.lowest, parameter.highest);
    absl::StrAppend(&text, std::exchange(lead, ","), parameter.ValueText());
  }
  return text;
}

// Another replica. Its memo is empty, so it must work each answer out again, and cannot just repeat
// what SharedBudget remembers.
struct ColdReplica {
  search::SearchPool pool;
  search::SearchBudget budget{pool};
  search::Solutions solutions;
};

TEST_P(EveryChooser, AnswersAsSomeWordOfTheListWouldAndAsItsSeedFixes) {
  EXPECT_TRUE(rc::check([&] {
    const int length = PickNumber(1, 5);
    const int letters = PickNumber(2, 9);
    const Words words = PickWords(length, letters, 60);
    const words::Dictionary dictionary = DictionaryOf(words);
    const auto seed = *rc::gen::arbitrary<uint64_t>();
    ChoosersGame game =
        NewGame(dictionary, PickParameters(GetParam()), length, PickNumber(1, 6), seed);
    const Chooser& chooser = game.chooser;
    const std::string first_word = FinalWord(game);

    for (const char letter : PickGuesses(letters)) {
      if (game.position().outcome() != rules::Outcome::kPlaying) break;
      const rules::Position before = game.position();
      const std::string pattern = Guess(game, std::string(1, letter));
      ColdReplica replica;
      rules::Game elsewhere =
          Must(DealGame(chooser, dictionary, replica.solutions, before, seed, replica.budget));
      Must(AnswerGuess(chooser, elsewhere, letter - 'a', replica.budget));
      RC_ASSERT(elsewhere.position().pattern() == pattern);
      RC_ASSERT(before.misses_left() - game.position().misses_left() ==
                (pattern == before.pattern() ? 1 : 0));
      RC_ASSERT(before.Fits(game.FinalWord()) && game.position().Fits(game.FinalWord()));
      RC_ASSERT(std::ranges::binary_search(words, FinalWord(game)));
    }
    RC_ASSERT(game.position().outcome() != rules::Outcome::kPlaying);
    if (chooser.honesty == Honesty::kHonest) RC_ASSERT(FinalWord(game) == first_word);
  }));
}

TEST_P(EveryGuesser, GuessesANewLetterThatSomeCandidateHoldsAndThatItsSeedFixes) {
  const Guesser& guesser = GetParam();
  EXPECT_TRUE(rc::check([&] {
    const std::string strategy = PickParameters(guesser);
    const auto seed = *rc::gen::arbitrary<uint64_t>();
    const int length = PickNumber(1, 5);
    const words::Dictionary dictionary = DictionaryOf(PickWords(length, PickNumber(2, 9), 60));
    const Chooser& chooser = Choosers()[PickNumber(0, static_cast<int>(Choosers().size()) - 1)];
    ChoosersGame game = NewGame(dictionary, chooser.name, length, PickNumber(1, 6));
    while (game.position().outcome() == rules::Outcome::kPlaying) {
      const rules::Position& position = game.position();
      const Advice advice = AdviceIn(dictionary, strategy, position, seed);
      RC_ASSERT(position.unguessed().contains(advice.letter));
      RC_ASSERT(guesser.looks_beyond_candidates ||
                game.candidates().CountHolders(position.unguessed())[advice.letter] > 0);
      // A guesser that says it uses no seed is given another.
      ColdReplica replica;
      RC_ASSERT(
          AdviceIn(dictionary, strategy, position, guesser.uses_seed ? seed : ~seed, replica.budget)
              .letter == advice.letter);

      std::vector<words::Letter> ranking = Rank(advice, position.unguessed());
      RC_ASSERT(ranking.front() == advice.letter);
      std::ranges::sort(ranking);
      RC_ASSERT(dictionary.alphabet().Spell(ranking) ==
                dictionary.alphabet().Spell(position.unguessed()));
      Must(game.GuessLetter(advice.letter, SharedBudget()));
    }
  }));
}

TEST_P(EveryGuesser, FinishesAWordThatNoListHolds) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  for (const char* text : {"zzzz", "quiz", "jukebox"}) {
    const words::Word word = Must(dictionary.alphabet().ReadLetters(text));
    const rules::Position opening = At(dictionary, std::string(word.size(), '-'), "", 26);
    ChoosersGame game = {Must(rules::Game::At(dictionary, opening, word)), RandomChooser()};
    while (game.position().outcome() == rules::Outcome::kPlaying) {
      Guess(game, LetterIn(dictionary, GetParam().name, game.position()));
    }
    EXPECT_EQ(game.position().pattern(), text);
  }
}

constexpr auto kStrategyName = [](const auto& test) { return std::string(test.param.name); };
INSTANTIATE_TEST_SUITE_P(Registry, EveryChooser,
                         testing::ValuesIn(Choosers().begin(), Choosers().end()), kStrategyName);
INSTANTIATE_TEST_SUITE_P(Registry, EveryGuesser,
                         testing::ValuesIn(Guessers().begin(), Guessers().end()), kStrategyName);

TEST(Parameters, AreGivenByPlaceOrByName) {
  const auto read = [](absl::string_view strategy) -> std::string {
    std::vector<Parameter> parameters = {{.name = "depth", .value = 2, .lowest = 1, .highest = 6},
                                         {.name = "tie", .choices = {"first", "last"}}};
    const absl::Status status = ReadParameters(strategy, parameters);
    return status.ok() ? parameters[0].ValueText() + " " + parameters[1].ValueText()
                       : std::string(status.message());
  };
  EXPECT_EQ(read("mine"), "2 first");
  EXPECT_EQ(read("mine:6"), "6 first");
  EXPECT_EQ(read("mine:1,last"), "1 last");
  EXPECT_EQ(read("mine:tie=last"), "2 last");
  EXPECT_EQ(read("mine:tie=last,depth=3"), "3 last");
  EXPECT_EQ(read("mine:7"), R"(bad depth in "mine:7"; valid: 1-6)");
  EXPECT_EQ(read("mine:1,middle"), R"(bad tie in "mine:1,middle"; valid: first, last)");
  EXPECT_EQ(read("mine:1,last,2"), R"("mine" takes only these parameters: depth, tie)");
  EXPECT_EQ(read("mine:width=2"), R"("mine" takes only these parameters: depth, tie)");
}

}  // namespace

}  // namespace hangman::strategies
