// What threads share must still work after one of them has run out of memory.

#include <gmock/gmock.h>

#include <atomic>
#include <cstdlib>
#include <new>

#include "engine/search/solve_all.h"
#include "engine/spelling/lazy_word_model.h"
#include "runtime/store/learnt_table.h"
#include "runtime/store/shared_sqlite.h"
#include "runtime/word_files/catalog.h"
#include "runtime/word_files/reader.h"
#include "tests/support/playing.h"

namespace hangman {
namespace {

bool RunOutOfMemory() { throw std::bad_alloc(); }

TEST(OutOfMemory, ATrainingIsLeftToTheNextCaller) {
  const spelling::LazyWordModel model(DictionaryOf(kExampleWords));
  EXPECT_THROW(model.Get(RunOutOfMemory), std::bad_alloc);
  EXPECT_NE(model.Get(base::NeverCancelled), nullptr);
}

TEST(OutOfMemory, AWaiterLeavesTheSemaphoresQueue) {
  search::FairSemaphore semaphore(1);
  ASSERT_TRUE(semaphore.TryTake(1));
  EXPECT_THROW(semaphore.Take(1, RunOutOfMemory), std::bad_alloc);
  semaphore.Give(1);
  EXPECT_TRUE(semaphore.TryTake(1));
}

TEST(OutOfMemory, AWriteIsUndoneAndTheNextOneSucceeds) {
  store::SharedSqlite shared(Must(store::Sqlite::Open(":memory:")), std::nullopt,
                             store::OpenFiles(""));
  const auto create = [](store::Sqlite& sqlite) { return sqlite.Do("CREATE TABLE t (n)"); };
  const auto create_and_fail = [&](store::Sqlite& sqlite) -> absl::Status {
    Must(create(sqlite));
    throw std::bad_alloc();
  };
  EXPECT_THROW(shared.Write(create_and_fail).IgnoreError(), std::bad_alloc);
  EXPECT_EQ(shared.Write(create), absl::OkStatus());
}

}  // namespace
}  // namespace hangman

// The sanitizers have an operator new of their own.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

namespace {

// The allocation that brings this down to zero fails, on whichever thread.
std::atomic<int64_t> allocations_left = 0;

}  // namespace

void* operator new(size_t size) {
  const bool fails = allocations_left.fetch_sub(1) == 1;
  void* const memory = fails ? nullptr : std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace hangman {
namespace {

// Runs `work`, in which the allocation of that number fails. False if it made fewer.
bool FailsAllocation(int number, absl::FunctionRef<void()> work) {
  allocations_left = number;
  try {
    work();
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the caller looks at the state.
  }
  return allocations_left.exchange(0) <= 0;
}

TEST(OutOfMemory, TheMemoKeepsWhatItHad) {
  search::Memo memo(1 << 20);
  const auto object = std::make_shared<int>();
  for (int key = 0; key < 100; ++key) {
    const auto store = [&] { memo.StoreObject(words::SetKey().For(key), object, 1); };
    for (int number = 1; FailsAllocation(number, store);) ++number;
  }
  for (int key = 0; key < 100; ++key) EXPECT_EQ(memo.FindObject(words::SetKey().For(key)), object);
}

TEST(OutOfMemory, TheCatalogueGetsNoHalfOfAList) {
  const auto list = Must(word_files::MakeDictionary("a-name-that-needs-memory",
                                                    Must(word_files::ParseWordList("cat"))));
  word_files::Catalog catalog;
  const absl::Status refusal = catalog.Find("unknown", "").status();
  for (int number = 1; FailsAllocation(number, [&] { catalog.Add(list); }); ++number)
    EXPECT_EQ(catalog.Find("unknown", "").status(), refusal);
  EXPECT_EQ(Must(catalog.Find(list->name, "")), list.get());
}

TEST(OutOfMemory, ALearntTableStillForgetsAnOldEpoch) {
  struct Epochs final : store::LearnerStore {
    absl::StatusOr<store::LearntChanges> Read(absl::string_view /*table*/,
                                              int64_t /*since*/) override {
      return store::LearntChanges{.revision = 1, .games = epoch, .epoch = std::to_string(epoch)};
    }
    absl::StatusOr<bool> Learn(absl::string_view /*table*/,
                               const store::Lesson& /*lesson*/) override {
      return false;
    }
    absl::Status Reset(absl::string_view /*table*/) override { return absl::OkStatus(); }

    int epoch = 1;
  };
  const auto epochs = std::make_shared<Epochs>();
  store::LearntTable table(epochs, store::kHangmanTable);
  Must(table.Read());
  ++epochs->epoch;
  ASSERT_TRUE(FailsAllocation(1, [&] { table.Read().IgnoreError(); }));
  EXPECT_EQ(Must(table.Read())->games, 2);
}

TEST(OutOfMemory, ATeamOfSolversEndsAndGivesBackWhatItTook) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  const std::vector<search::Problem> problems = {
      {rules::Candidates(dictionary.words(4)), dictionary.alphabet().all()}};
  search::SearchPool pool({.threads = 3});
  // These are the allocations that start the threads, and the first few that the threads make.
  for (int number = 1; number <= 10; ++number) {
    EXPECT_TRUE(FailsAllocation(number, [&] {
      Must(search::SolveAll(problems, pool, 3, base::NeverCancelled,
                            [](int, const search::ForcedMisses&) {}));
    }));
  }
  EXPECT_TRUE(pool.cores.TryTake(3));
  EXPECT_TRUE(pool.memory.TryTake(pool.memory.capacity()));
}

}  // namespace
}  // namespace hangman

#endif
