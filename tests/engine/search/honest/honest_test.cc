#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/base/text.h"
#include "engine/search/honest/equilibrium.h"
#include "engine/search/honest/win_chances.h"
#include "tests/support/generators.h"
#include "tests/support/reference.h"
#include "tests/support/solutions.h"

namespace hangman::search {
namespace {

using Weights = std::map<std::string, double>;

// Some words weigh nothing, and some far more than the rest.
Weights PickWeights(const Words& words, bool even) {
  Weights weights;
  for (const std::string& word : words)
    weights[word] = even ? 1 : *rc::gen::element(0.0, 0.25, 1.0, 2.0, 3.0, 40.0, 1000.0);
  weights[words.front()] = 1;
  return weights;
}

TEST(LeastLoss, AgreesWithPlainEnumeration) {
  EXPECT_TRUE(rc::check([] {
    const int length = PickNumber(2, 5);
    const int misses = PickNumber(1, 4);
    const Words words = PickWords(length, PickNumber(3, 8), 70);
    const Weights weights = PickWeights(words, PickNumber(0, 1) == 0);
    const words::Dictionary dictionary = Weighted(weights);
    const words::WordTable& table = dictionary.words(length);
    const double least = reference::LeastLoss(words, weights, misses);

    const auto chances =
        WinChances::Of(rules::Candidates(table), Picking::kByWeight, SharedBudget(), {});
    const LeastLoss loss = chances->Loss(misses);
    RC_ASSERT(loss.proven());
    RC_ASSERT(WeightScale(rules::Candidates(table), Picking::kByWeight).Unscaled(loss.upper) ==
              least);

    // Every letter is priced as enumeration does.
    const char letter = static_cast<char>('a' + PickNumber(0, 8));
    const std::string blank(length, '-');
    double after = 0;
    for (const auto& [pattern, family] : reference::Families(words, blank, letter)) {
      after += reference::LeastLoss(family, weights, pattern == blank ? misses - 1 : misses);
    }
    RC_ASSERT(std::abs(chances->AfterLetter(letter - 'a', misses).at_least -
                       (1 - (after / table.total_weight()))) < 1e-12);

    // The strategy really loses no more.
    double lost = 0;
    for (const std::string& word : words) {
      rules::Position position = At(dictionary, blank, "", misses);
      while (position.outcome() == rules::Outcome::kPlaying) {
        const words::Letter guess = AdviceIn(dictionary, "optimal", position).letter;
        position.RecordLetter(
            guess, words::PlacesOf(guess, Must(dictionary.alphabet().ReadLetters(word))));
      }
      if (position.outcome() == rules::Outcome::kLost) lost += weights.at(word);
    }
    RC_ASSERT(lost == least);
  }));
}

TEST(LeastLoss, TakesAnAlphabetOfSixtyFourLettersAndAnyMisses) {
  Words words;
  for (char32_t letter = 0x4E00; letter < 0x4E00 + 64; ++letter)
    words.push_back(base::Encode({&letter, 1}));
  const words::Dictionary dictionary = DictionaryOf(words);
  const auto chances =
      WinChances::Of(rules::Candidates(dictionary.words(1)), Picking::kEvenly, SharedBudget(), {});
  EXPECT_EQ(chances->Best(3).at_least, 3.0 / 64);
  EXPECT_EQ(chances->Best(40).at_least, 40.0 / 64);
  EXPECT_EQ(chances->Best(2'000'000'000).at_least, 1);
}

TEST(LeastLoss, GivesTrueBoundsWhereverItIsCutShortAndTheValueAfterwards) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common"), 4));
  const rules::Candidates all(dictionary.words(4));
  const WeightScale scale(all, Picking::kEvenly);
  SearchPool pool;
  SearchBudget budget(pool);
  for (int64_t work = 1; work < 200'000; work *= 3) {
    const LeastLoss loss = WinChances::Of(all, Picking::kEvenly, budget, {.work = work})->Loss(6);
    EXPECT_TRUE(loss.limit_reached && !loss.proven());
    EXPECT_LE(scale.Unscaled(loss.lower), 784);
    EXPECT_GE(scale.Unscaled(loss.upper), 784);
  }
  EXPECT_EQ(scale.Unscaled(WinChances::Of(all, Picking::kEvenly, budget, {})->Loss(6).lower), 784);
}

TEST(Equilibrium, HasBoundsThatPlainEnumerationConfirms) {
  EXPECT_TRUE(rc::check([] {
    const int length = PickNumber(2, 4);
    const int misses = PickNumber(1, 3);
    const Words words = PickWords(length, PickNumber(3, 8), 40);
    const words::Dictionary dictionary = DictionaryOf(words);
    const auto index = IndexForLosses(rules::Candidates(dictionary.words(length)), SharedBudget());
    const Equilibrium found = FindEquilibrium(*index, misses, kUsualGap, SharedBudget());
    const Solution& solution = found.solution;
    RC_ASSERT(found.playable && !found.limit && solution.win_high - solution.win_low <= kUsualGap);

    Weights mix;
    for (const std::string& word : words) mix[word] = solution.picks.empty() ? 1 : 0;
    for (const auto& [id, tickets] : solution.picks)
      mix[words[id]] = 1.0 * tickets / TotalTickets(solution.picks);
    RC_ASSERT(std::abs(1 - reference::LeastLoss(words, mix, misses) - solution.win_high) < 1e-9);
    RC_ASSERT(std::abs(1 - std::ranges::max(PlayOutSolution(solution, dictionary, length, misses)) -
                       solution.win_low) < 1e-9);
  }));
}

TEST(WeightScale, KeepsDecimalsExactAndAnyMagnitudeInRange) {
  for (const double unit : {1e-300, 0.1, 1.0, 7e11, 1e200}) {
    const words::Dictionary dictionary = Weighted({{"ab", unit}, {"cd", 3 * unit}});
    const WeightScale scale(rules::Candidates(dictionary.words(2)), Picking::kByWeight);
    EXPECT_EQ(scale.Of(1), 3 * scale.Of(0));
    EXPECT_LE(scale.Of(0) + scale.Of(1), kMostWeight);
    EXPECT_DOUBLE_EQ(scale.Unscaled(scale.Of(0)), unit);
  }
}

}  // namespace

}  // namespace hangman::search
