// Searches on several threads, and how they share a workspace.

#include <gmock/gmock.h>

#include <atomic>
#include <cstring>
#include <map>
#include <thread>
#include <vector>

#include "engine/search/solve_all.h"
#include "tests/support/playing.h"
#include "tests/support/process.h"

namespace hangman {
namespace {

using Values = std::map<int, std::pair<int, Letter>>;

std::vector<Problem> Openings(const Dictionary& dictionary, const std::vector<int>& lengths) {
  std::vector<Problem> problems;
  problems.reserve(lengths.size());
  for (const int length : lengths) {
    problems.push_back({Candidates(dictionary.words(length)), dictionary.alphabet().all()});
  }
  return problems;
}

Values SolveWith(const std::vector<Problem>& problems, const SearchLimits& limits) {
  Workspace workspace(limits);
  Values values;
  Must(SolveAll(
      problems, workspace, limits.threads, [] { return false; },
      [&](int number, const ForcedMisses& forced) {
        EXPECT_TRUE(forced.proven());
        EXPECT_TRUE(values.try_emplace(number, forced.lower, forced.letter).second);
      }));
  return values;
}

TEST(SolveAll, GivesTheSameValuesAndLettersWithAnyThreadsAndMemory) {
  const Dictionary common = DictionaryOf(WordsIn(BundledList("common")));
  const std::vector<Problem> problems = Openings(common, {2, 4, 5, 6, 7, 8, 12});
  const Values alone = SolveWith(problems, {.threads = 1});
  EXPECT_EQ(alone.size(), problems.size());
  EXPECT_EQ(SolveWith(problems, {.threads = 9}), alone);
  // Room for one of the larger searches at a time.
  EXPECT_EQ(SolveWith(problems, {.memory_bytes = 20 << 20, .threads = 3}), alone);
}

TEST(SolveAll, GivesBackItsCoresAndMemoryWhenCancelled) {
  const Dictionary hard = DictionaryOf(WordsIn(BundledList("scrabble"), 3));
  Workspace workspace({.threads = 2});
  EXPECT_THAT(
      SolveAll(
          Openings(hard, {3}), workspace, 2, [&] { return workspace.memo.bytes() > 20'000; },
          [](int, const ForcedMisses&) { ADD_FAILURE() << "it went on to the end"; }),
      FailsWith(Code::kCancelled, "cancelled"));
  EXPECT_TRUE(workspace.cores.TryTake(2));
  EXPECT_TRUE(workspace.memory.TryTake(workspace.memory.capacity()));
}

TEST(Effort, ACancelledSearchLeavesNothingFalseInTheMemo) {
  const Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common"), 4));
  const Position opening = At(dictionary, "----");
  const Candidates candidates(dictionary.words(4));
  Workspace workspace;
  for (int polls = 0; polls < 12; ++polls) {
    int left = polls;
    Effort effort(workspace, [&] { return left-- == 0; });
    const auto advice = Advise(PerfectGuesser(), opening, candidates, effort);
    if (polls == 0) {
      EXPECT_THAT(advice, FailsWith(Code::kCancelled, "cancelled"));
    }
  }
  Effort effort(workspace);
  for (const char* guessed : {"", "a", "e", "s", "ae"}) {
    const Position position =
        At(dictionary, "----", guessed, 6 - static_cast<int>(strlen(guessed)));
    EXPECT_EQ(
        Must(Advise(PerfectGuesser(), position, Candidates(dictionary.words(4), position), effort))
            .letter,
        AdviceIn(dictionary, "perfect", position).letter);
  }
}

TEST(Effort, ACheapSearchNeedsNoCore) {
  const Dictionary dictionary = DictionaryOf(kExampleWords);
  Workspace workspace({.threads = 1});
  ASSERT_TRUE(workspace.cores.TryTake(1));
  Effort effort(workspace, [] { return true; });  // It would end at the first wait.
  EXPECT_EQ(Must(Advise(PerfectGuesser(), At(dictionary, "----"), Candidates(dictionary.words(4)),
                        effort))
                .forced_win,
            true);
}

TEST(Effort, AnEndlessSearchLetsOthersHaveTheirTurn) {
  Workspace workspace({.threads = 1});
  std::atomic<bool> started = false;
  const std::jthread endless([&](const std::stop_token& stop) {
    Effort effort(workspace, [&] { return stop.stop_requested(); });
    while (effort.Spend(1'000'000)) started = true;
  });
  WaitUntil("it has the core", [&] { return started.load(); });
  Effort effort(workspace);
  for (int i = 0; i < 10; ++i) EXPECT_TRUE(effort.Spend(1'000'000));
}

TEST(Effort, ASearchIsRefusedWhenTooManyWait) {
  Workspace workspace({.threads = 1});
  ASSERT_TRUE(workspace.cores.TryTake(1));
  std::vector<std::jthread> waiting(128);
  for (std::jthread& thread : waiting) {
    thread = std::jthread([&](const std::stop_token& stop) {
      EXPECT_FALSE(Effort(workspace, [&] { return stop.stop_requested(); }).Spend(1'000'000));
    });
  }
  WaitUntil("they all wait", [&] { return workspace.cores.waiting() == 128; });
  Effort effort(workspace);
  EXPECT_FALSE(effort.Spend(1'000'000));
  EXPECT_THAT(effort.status(), FailsWith(Code::kResourceExhausted, "try again"));
  for (std::jthread& thread : waiting) thread.request_stop();
}

TEST(Memo, KeepsToItsLimitAndNeverMixesUpKeys) {
  constexpr size_t kLimit = 1 << 20;
  Memo memo(kLimit);
  std::vector<std::jthread> threads(3);
  for (uint32_t first = 0; std::jthread & thread : threads) {
    thread = std::jthread([&, start = first += 20'000] {
      for (uint32_t i = start; i < start + 60'000; ++i) {
        memo.Store(SetKey().For(i), i);
        ASSERT_EQ(memo.Find(SetKey().For(i - 7)).value_or(i - 7), i - 7);
        if (i % 100 != 0) continue;
        memo.StoreList(SetKey().For(i), std::vector<int>(1000));
        ASSERT_LE(memo.bytes(), kLimit);
      }
    });
  }
  threads.clear();
  EXPECT_GT(memo.bytes(), kLimit / 4);
}

}  // namespace
}  // namespace hangman
