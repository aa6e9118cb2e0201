#include <benchmark/benchmark.h>

#include "engine/search/honest/win_chances.h"
#include "tests/benchmarks/word_list_path.h"
#include "tests/support/words.h"

namespace hangman {
namespace {

// Lengths 2 to 8 at 6 misses, from an empty memo.
void SolveAgainstRandom(benchmark::State& state) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(WordListPath()));
  const int threads = static_cast<int>(state.range(0));
  while (state.KeepRunning()) {
    search::SearchPool pool({.memory_bytes = int64_t{2000} << 20, .threads = threads});
    search::SearchBudget budget(pool);
    double lost = 0;
    for (int length = 2; length <= 8; ++length) {
      const rules::Candidates all(dictionary.words(length));
      const auto chances =
          search::WinChances::Of(all, search::Picking::kEvenly, budget, {.threads = threads});
      if (chances != nullptr)
        lost += (1 - chances->Best(rules::kDefaultMisses).at_least) * all.size();
    }
    state.counters["words_lost"] = lost;
    state.counters["memo_bytes"] = static_cast<double>(pool.memo.bytes());
  }
}
BENCHMARK(SolveAgainstRandom)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

}  // namespace

}  // namespace hangman
