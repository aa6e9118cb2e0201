#include "engine/search/solver.h"

#include <gmock/gmock.h>

#include <set>
#include <string>

#include "absl/strings/str_join.h"
#include "engine/search/cover.h"
#include "tests/support/playing.h"
#include "tests/support/reference.h"

namespace hangman::search {
namespace {

// Half of the words are an earlier one with a letter changed, which makes cliques and near misses.
Words SmallList(base::Random& random) {
  const int length = 2 + random.Below(4);
  const int letters = 3 + random.Below(6);
  Words words;
  for (int count = 1 + random.Below(24); count > 0; --count) {
    std::string word(length, 'a');
    for (char& letter : word) letter = static_cast<char>('a' + random.Below(letters));
    if (!words.empty() && random.Below(2) == 0) {
      const char letter = word[0];
      word = words[random.Below(static_cast<int>(words.size()))];
      word[random.Below(length)] = letter;
    }
    words.push_back(word);
  }
  const std::set<std::string> distinct(words.begin(), words.end());
  return {distinct.begin(), distinct.end()};
}

// Calls `check` with a seeded list, its dictionary and its blank pattern.
template <typename Check>
void ForSmallLists(int count, uint64_t seed, Check check) {
  base::Random random(seed);
  for (int i = 0; i < count && !testing::Test::HasFailure(); ++i) {
    const Words words = SmallList(random);
    SCOPED_TRACE(absl::StrJoin(words, " "));
    check(words, DictionaryOf(words), std::string(words[0].size(), '-'), random);
  }
}

ForcedMisses SolveIn(const words::Dictionary& dictionary, const rules::Position& position,
                     SearchPool& pool) {
  SearchBudget budget(pool);
  const auto index =
      WordIndex::Build(rules::Candidates(dictionary.words(position.length()), position), budget);
  ExactSearch search(*index, budget);
  return search.solver.Solve(search.splitter.all());
}

// By the reference, the misses that can be forced once `letter` is guessed.
int ForcedAfter(const Words& words, const std::string& pattern, char letter) {
  int most = 0;
  for (const auto& [shown, family] : reference::Families(words, pattern, letter)) {
    most = std::max(most, (shown == pattern ? 1 : 0) + reference::ForcedMisses(family));
  }
  return most;
}

TEST(Solver, AgreesWithUnprunedMinimaxOnThousandsOfLists) {
  SearchPool shared;  // One memo for all the lists, as in a service.
  ForSmallLists(3000, 1,
                [&](const Words& words, const words::Dictionary& dictionary,
                    const std::string& blank, auto&) {
                  const ForcedMisses forced = SolveIn(dictionary, At(dictionary, blank), shared);
                  ASSERT_TRUE(forced.proven());
                  ASSERT_EQ(forced.lower, reference::ForcedMisses(words));
                });
}

TEST(Solver, GivesTheValueAndABestLetterInMidGameWithAMemoThatForgets) {
  SearchPool forgetful({.memory_bytes = 1 << 17});
  ForSmallLists(500, 2,
                [&](const Words& words, const words::Dictionary& dictionary,
                    const std::string& blank, base::Random& random) {
                  const std::string guessed(1, static_cast<char>('a' + random.Below(4)));
                  const std::string pattern = reference::Reveal(words.back(), blank, guessed[0]);
                  if (pattern == words.back()) return;
                  const Words left = reference::Candidates(words, pattern, guessed);
                  const ForcedMisses forced =
                      SolveIn(dictionary, At(dictionary, pattern, guessed), forgetful);
                  ASSERT_EQ(forced.lower, reference::ForcedMisses(left));
                  ASSERT_NE('a' + forced.letter, guessed[0]);
                  ASSERT_EQ(ForcedAfter(left, pattern, static_cast<char>('a' + forced.letter)),
                            forced.upper);
                });
}

TEST(Solver, GivesTrueBoundsWhenItsWorkRunsOut) {
  int unproven = 0;
  ForSmallLists(500, 3,
                [&](const Words& words, const words::Dictionary& dictionary,
                    const std::string& blank, base::Random& random) {
                  SearchPool starved({.work = random.Below(400)});
                  // The second search finds whatever the first left in the memo.
                  for (int attempt = 0; attempt < 2; ++attempt) {
                    const ForcedMisses forced = SolveIn(dictionary, At(dictionary, blank), starved);
                    ASSERT_LE(forced.lower, reference::ForcedMisses(words));
                    ASSERT_GE(forced.upper,
                              ForcedAfter(words, blank, static_cast<char>('a' + forced.letter)));
                    unproven += forced.proven() ? 0 : 1;
                  }
                });
  EXPECT_GT(unproven, 100);
}

TEST(Cliques, NeedTheChangingLetterToStandNowhereElse) {
  const auto largest = [](const char* words) {
    const words::Dictionary dictionary = DictionaryOf(words);
    const auto index = WordIndex::Build(rules::Candidates(dictionary.words(4)), SharedBudget());
    const Cliques cliques(*index);
    return CliqueCounter(*index, cliques).Count(Splitter(*index).all()).size;
  };
  EXPECT_EQ(largest("bill dill fill hill ball"), 4);
  EXPECT_EQ(largest("bill dill fill lill"), 3);
  EXPECT_EQ(largest("dada mama papa"), 3);
}

TEST(Cover, IsRefutedExactlyWhenNoneExists) {
  base::Random random(4);
  for (int i = 0; i < 500; ++i) {
    std::vector<words::LetterSet> words(1 + random.Below(15));
    for (words::LetterSet& word : words) {
      for (int n = 1 + random.Below(3); n > 0; --n) word.insert(random.Below(7));
    }
    int smallest = 7;
    for (uint64_t bits = 0; bits < 128; ++bits) {
      const auto is_hit = [&](words::LetterSet word) { return (word.bits() & bits) != 0; };
      if (std::ranges::all_of(words, is_hit)) smallest = std::min(smallest, std::popcount(bits));
    }
    ASSERT_TRUE(ProveNoCover(words, words::LetterSet::Below(7), smallest - 1, SharedBudget()));
    ASSERT_FALSE(ProveNoCover(words, words::LetterSet::Below(7), smallest, SharedBudget()));
  }
}

TEST(PerfectChooser, KeepsAWinningFamilyOrElseTheOneThatForcesTheMost) {
  ForSmallLists(
      700, 5,
      [](const Words& words, const words::Dictionary& dictionary, const std::string& blank,
         base::Random& random) {
        const int misses = 1 + random.Below(5);
        const char letter = static_cast<char>('a' + random.Below(5));
        ChoosersGame game = NewGame(dictionary, "perfect", static_cast<int>(blank.size()), misses);
        const std::string kept = Guess(game, std::string(1, letter));
        const int forced = (kept == blank ? 1 : 0) +
                           reference::ForcedMisses(CandidatesIn(dictionary, game.position()));
        ASSERT_EQ(std::min(forced, misses), std::min(ForcedAfter(words, blank, letter), misses));
      });
}

TEST(PerfectGuesser, ClaimsAWinExactlyWhenOneCanBeForcedAndPlaysIt) {
  ForSmallLists(700, 6,
                [](const Words& words, const words::Dictionary& dictionary,
                   const std::string& blank, base::Random& random) {
                  const int misses = 1 + random.Below(5);
                  const int forced = reference::ForcedMisses(words);
                  const strategies::Advice advice =
                      AdviceIn(dictionary, "perfect", At(dictionary, blank, "", misses));
                  ASSERT_EQ(advice.forced_win, forced < misses);
                  if (forced >= misses) return;
                  ASSERT_EQ(ForcedAfter(words, blank, static_cast<char>('a' + advice.letter)),
                            forced);
                });
}

TEST(PerfectPlayers, DecideTheGameAtExactlyTheForcedMisses) {
  const words::Dictionary common = DictionaryOf(WordsIn(BundledList("common")));
  SearchPool pool;
  for (const int length : {2, 3, 4, 8, 11}) {
    const int forced = SolveIn(common, At(common, std::string(length, '-')), pool).lower;
    EXPECT_EQ(PlayOut(common, "perfect", "perfect", length, forced).outcome(),
              rules::Outcome::kLost);
    EXPECT_EQ(PlayOut(common, "perfect", "perfect", length, forced + 1).outcome(),
              rules::Outcome::kWon);
  }
}

// A change that is meant to keep the search as it is must keep these counts. One that improves it
// updates them, and says so.
TEST(Solver, TakesExactlyItsKnownStepsOnTheCommonList) {
  for (const auto& [length, misses, steps] :
       {std::tuple(3, 12, 38'302), {5, 11, 280'726}, {7, 10, 17'199'557}, {8, 7, 351'147}}) {
    const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common"), length));
    SearchPool pool;
    SearchBudget budget(pool);
    const auto index = WordIndex::Build(rules::Candidates(dictionary.words(length)), budget);
    ExactSearch search(*index, budget);
    EXPECT_EQ(search.solver.Solve(search.splitter.all()).upper, misses) << length;
    EXPECT_EQ(budget.spent(), steps) << length;
  }
}

}  // namespace
}  // namespace hangman::search
