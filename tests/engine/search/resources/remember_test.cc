// Answers that many searches need at once.

#include <gmock/gmock.h>

#include <atomic>
#include <new>
#include <thread>
#include <vector>

#include "engine/search/honest/solutions.h"
#include "tests/support/playing.h"
#include "tests/support/process.h"

namespace hangman::search {
namespace {

// Few enough to solve at once, and with three misses some of them must be lost.
words::Dictionary WordsToSolve() {
  Words words = WordsIn(BundledList("common"), 3);
  words.resize(120);
  return DictionaryOf(words);
}

TEST(Equilibrium, IsSolvedByOnePlayerWhileTheOthersWaitWithoutACore) {
  const words::Dictionary dictionary = WordsToSolve();
  SearchPool pool({.threads = 1});
  Solutions solutions;
  ASSERT_TRUE(pool.cores.TryTake(1));  // So that the solver cannot finish yet.
  std::vector<Solutions::Pointer> found(30);
  std::vector<std::jthread> players;
  players.reserve(found.size());
  for (Solutions::Pointer& solution : found) {
    players.emplace_back([&] {
      SearchBudget budget(pool);
      solution = solutions.EquilibriumOf(dictionary.words(3), 3, budget);
    });
  }
  WaitUntil("they all wait", [&] { return pool.cores.waiting() + pool.followers == 30; });
  EXPECT_EQ(pool.cores.waiting(), 1);
  pool.cores.Give(1);
  players.clear();
  EXPECT_NE(found[0], nullptr);
  EXPECT_THAT(found, testing::Each(found[0]));
}

TEST(Equilibrium, CountsAgainstTheMemoryAndIsTheSameOnceForgotten) {
  const words::Dictionary dictionary = WordsToSolve();
  constexpr int kLimit = 16 << 20;
  SearchPool pool({.memory_bytes = kLimit});
  SearchBudget budget(pool);
  Solutions solutions;
  const auto solve = [&] { return solutions.EquilibriumOf(dictionary.words(3), 3, budget); };
  const Solutions::Pointer first = solve();
  ASSERT_NE(first, nullptr);
  EXPECT_EQ(solve(), first);
  EXPECT_GT(pool.memo.bytes(), pool.memo.answers().bytes() + BytesOf(*first));

  for (int i = 0; i < 100; ++i)
    pool.memo.StoreObject(words::SetKey().For(i), std::make_shared<int>(), kLimit / 100);
  EXPECT_EQ(first.use_count(), 1);
  const Solutions::Pointer second = solve();
  ASSERT_NE(second, nullptr);
  EXPECT_EQ(second->picks, first->picks);
  EXPECT_EQ(second->guesses, first->guesses);
}

// One search is computing an answer, until the test ends that.
class Followers : public testing::Test {
 protected:
  using List = std::vector<int>;

  void Lead(const std::function<void(SearchBudget&)>& ending) {
    leader_ = std::jthread([this, ending](const std::stop_token& stop) {
      SearchBudget budget(pool_);
      try {
        budget.Remember<List>({}, [&] {
          leading_ = true;
          WaitUntil("the test ends it", [&] { return stop.stop_requested(); });
          ending(budget);
          return List{1};
        });
      } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): one of the endings.
      }
    });
    WaitUntil("it leads", [&] { return leading_.load(); });
  }

  // What a second search gets, which holds the only core when it asks.
  List Follow() {
    SearchBudget budget(pool_, [&] {
      if (pool_.followers == 1 && leader_.request_stop()) {
        EXPECT_TRUE(pool_.cores.TryTake(1));
      }
      return false;
    });
    budget.Spend(1'000'000);
    return *budget.Remember<List>({}, [] { return List{2}; });
  }

  SearchPool pool_{{.memory_bytes = 0, .threads = 1}};  // Its memo can keep nothing.
  std::atomic<bool> leading_ = false;
  std::jthread leader_;
};

TEST_F(Followers, ShareAnAnswerThatIsTooLargeToKeep) {
  Lead([](SearchBudget&) {});
  EXPECT_EQ(Follow(), List{1});
}

TEST_F(Followers, TakeOverFromACancelledSearch) {
  Lead([](SearchBudget& budget) { budget.Stop(absl::CancelledError()); });
  EXPECT_EQ(Follow(), List{2});
}

TEST_F(Followers, TakeOverFromASearchThatRanOutOfMemory) {
  Lead([](SearchBudget&) { throw std::bad_alloc(); });
  EXPECT_EQ(Follow(), List{2});
}

TEST_F(Followers, CanBeCancelled) {
  Lead([](SearchBudget&) {});
  SearchBudget budget(pool_, [&] { return pool_.followers == 1; });
  EXPECT_EQ(budget.Remember<List>({}, [] { return List{2}; }), nullptr);
  EXPECT_THAT(budget.status(), FailsWith(Code::kCancelled, "cancelled"));
  EXPECT_EQ(pool_.followers, 0);
}

TEST_F(Followers, AreRefusedWhenTooManyWait) {
  Lead([](SearchBudget&) {});
  pool_.followers = 128;
  SearchBudget budget(pool_);
  EXPECT_EQ(budget.Remember<List>({}, [] { return List{2}; }), nullptr);
  EXPECT_THAT(budget.status(), FailsWith(Code::kResourceExhausted, "try again"));
}

}  // namespace
}  // namespace hangman::search
