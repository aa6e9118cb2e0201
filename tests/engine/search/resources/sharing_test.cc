// Searches on several threads, and how they share a pool.

#include <gmock/gmock.h>

#include <atomic>
#include <cstring>
#include <map>
#include <thread>
#include <vector>

#include "engine/search/honest/win_chances.h"
#include "engine/search/solve_all.h"
#include "tests/support/playing.h"
#include "tests/support/process.h"

namespace hangman::search {
namespace {

using Values = std::map<int, std::pair<int, words::Letter>>;

std::vector<Problem> Openings(const words::Dictionary& dictionary,
                              const std::vector<int>& lengths) {
  std::vector<Problem> problems;
  problems.reserve(lengths.size());
  for (const int length : lengths) {
    problems.push_back({rules::Candidates(dictionary.words(length)), dictionary.alphabet().all()});
  }
  return problems;
}

Values SolveWith(const std::vector<Problem>& problems, const SearchLimits& limits) {
  SearchPool pool(limits);
  Values values;
  Must(SolveAll(
      problems, pool, limits.threads, [] { return false; },
      [&](int number, const ForcedMisses& forced) {
        EXPECT_TRUE(forced.proven());
        EXPECT_TRUE(values.try_emplace(number, forced.lower, forced.letter).second);
      }));
  return values;
}

TEST(SolveAll, GivesTheSameValuesAndLettersWithAnyThreadsAndMemory) {
  const words::Dictionary common = DictionaryOf(WordsIn(BundledList("common")));
  const std::vector<Problem> problems = Openings(common, {2, 4, 5, 6, 7, 8, 12});
  const Values alone = SolveWith(problems, {.threads = 1});
  EXPECT_EQ(alone.size(), problems.size());
  EXPECT_EQ(SolveWith(problems, {.threads = 9}), alone);
  // Room for one of the larger searches at a time.
  EXPECT_EQ(SolveWith(problems, {.memory_bytes = 20 << 20, .threads = 3}), alone);
}

TEST(LossSolver, GivesTheSameLossAndLetterWithAnyThreadsAndMemory) {
  const words::Dictionary common = DictionaryOf(WordsIn(BundledList("common"), 4));
  const rules::Candidates all(common.words(4));
  for (const SearchLimits limits :
       {SearchLimits{.threads = 1}, {.threads = 5}, {.memory_bytes = 6 << 20, .threads = 2}}) {
    SearchPool pool(limits);
    SearchBudget budget(pool);
    const LeastLoss loss =
        WinChances::Of(all, Picking::kEvenly, budget, {.threads = limits.threads})->Loss(6);
    EXPECT_EQ(WeightScale(all, Picking::kEvenly).Unscaled(loss.lower), 784);
    EXPECT_EQ(common.alphabet().Spell(loss.letter), "s");
  }
}

TEST(SolveAll, GivesBackItsCoresAndMemoryWhenCancelled) {
  const words::Dictionary hard = DictionaryOf(WordsIn(BundledList("scrabble"), 3));
  SearchPool pool({.threads = 2});
  EXPECT_THAT(SolveAll(
                  Openings(hard, {3}), pool, 2, [&] { return pool.memo.bytes() > 20'000; },
                  [](int, const ForcedMisses&) { ADD_FAILURE() << "it went on to the end"; }),
              FailsWith(Code::kCancelled, "cancelled"));
  EXPECT_TRUE(pool.cores.TryTake(2));
  EXPECT_TRUE(pool.memory.TryTake(pool.memory.capacity()));
}

TEST(SearchBudget, ACancelledSearchLeavesNothingFalseInTheMemo) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common"), 4));
  const rules::Position opening = At(dictionary, "----");
  const rules::Candidates candidates(dictionary.words(4));
  SearchPool pool;
  for (int polls = 0; polls < 12; ++polls) {
    int left = polls;
    SearchBudget budget(pool, [&] { return left-- == 0; });
    const auto advice =
        strategies::AskForGuess(strategies::PerfectGuesser(), {opening, candidates}, budget);
    if (polls == 0) {
      EXPECT_THAT(advice, FailsWith(Code::kCancelled, "cancelled"));
    }
  }
  SearchBudget budget(pool);
  for (const char* guessed : {"", "a", "e", "s", "ae"}) {
    const rules::Position position =
        At(dictionary, "----", guessed, 6 - static_cast<int>(strlen(guessed)));
    EXPECT_EQ(Must(strategies::AskForGuess(
                       strategies::PerfectGuesser(),
                       {position, rules::Candidates(dictionary.words(4), position)}, budget))
                  .letter,
              AdviceIn(dictionary, "perfect", position).letter);
  }
}

TEST(SearchBudget, ACheapSearchNeedsNoCore) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  SearchPool pool({.threads = 1});
  ASSERT_TRUE(pool.cores.TryTake(1));
  SearchBudget budget(pool, [] { return true; });  // It would end at the first wait.
  EXPECT_EQ(Must(strategies::AskForGuess(
                     strategies::PerfectGuesser(),
                     {At(dictionary, "----"), rules::Candidates(dictionary.words(4))}, budget))
                .forced_win,
            true);
}

TEST(SearchBudget, AnEndlessSearchLetsOthersHaveTheirTurn) {
  SearchPool pool({.threads = 1});
  std::atomic<bool> started = false;
  const std::jthread endless([&](const std::stop_token& stop) {
    SearchBudget budget(pool, [&] { return stop.stop_requested(); });
    while (budget.Spend(1'000'000)) started = true;
  });
  WaitUntil("it has the core", [&] { return started.load(); });
  SearchBudget budget(pool);
  for (int i = 0; i < 10; ++i) EXPECT_TRUE(budget.Spend(1'000'000));
}

TEST(SearchBudget, ASearchIsRefusedWhenTooManyWait) {
  SearchPool pool({.threads = 1});
  ASSERT_TRUE(pool.cores.TryTake(1));
  std::vector<std::jthread> waiting(128);
  for (std::jthread& thread : waiting) {
    thread = std::jthread([&](const std::stop_token& stop) {
      EXPECT_FALSE(SearchBudget(pool, [&] { return stop.stop_requested(); }).Spend(1'000'000));
    });
  }
  WaitUntil("they all wait", [&] { return pool.cores.waiting() == 128; });
  SearchBudget budget(pool);
  EXPECT_FALSE(budget.Spend(1'000'000));
  EXPECT_THAT(budget.status(), FailsWith(Code::kResourceExhausted, "try again"));
  for (std::jthread& thread : waiting) thread.request_stop();
}

TEST(Memo, KeepsToItsLimitAndNeverMixesUpKeys) {
  constexpr size_t kLimit = 1 << 20;
  Memo memo(kLimit);
  std::vector<std::jthread> threads(3);
  for (uint32_t first = 0; std::jthread & thread : threads) {
    thread = std::jthread([&, start = first += 20'000] {
      for (uint32_t i = start; i < start + 60'000; ++i) {
        memo.Store(words::SetKey().For(i), i, i % 100);
        ASSERT_EQ(memo.Find(words::SetKey().For(i - 7)).value_or(i - 7), i - 7);
        if (i % 100 != 0) continue;
        memo.StoreObject(words::SetKey().For(i), std::make_shared<std::vector<int>>(1000), 4000);
        ASSERT_LE(memo.bytes(), kLimit);
      }
    });
  }
  threads.clear();
  EXPECT_GT(memo.bytes(), kLimit / 4);
}

}  // namespace
}  // namespace hangman::search
