// Times the moves of `likely` on `english`, in games on words that are picked by weight. No answer
// is reused.

#include <benchmark/benchmark.h>

#include <algorithm>

#include "absl/time/clock.h"
#include "runtime/word_files/bundled.h"
#include "tests/support/playing.h"

namespace hangman {
namespace {

void LikelyMoves(benchmark::State& state) {
  const auto list = Must(word_files::LoadBundled("english"));
  const strategies::Guesser likely = Must(strategies::MakeGuesser("likely"));
  std::vector<double> times;
  for (int games = 0; state.KeepRunning(); ++games) {
    const int length = 3 + (games % 10);
    ChoosersGame game =
        NewGame(list->dictionary, "familiar", length, rules::kDefaultMisses, times.size());
    while (game.position().outcome() == rules::Outcome::kPlaying) {
      const absl::Time start = absl::Now();
      const rules::Candidates candidates(list->dictionary.words(length), game.position());
      const strategies::Advice advice = likely.Advise(
          {game.position(), candidates, {.model = list->model.get()}}, SharedBudget());
      times.push_back(absl::ToDoubleMilliseconds(absl::Now() - start));
      Must(game.GuessLetter(advice.letter, SharedBudget()));
    }
  }
  std::ranges::sort(times);
  state.counters["moves"] = static_cast<double>(times.size());
  state.counters["median_ms"] = times[times.size() / 2];
  state.counters["p99_ms"] = times[times.size() * 99 / 100];
  state.counters["slowest_ms"] = times.back();
}

BENCHMARK(LikelyMoves)->Iterations(1000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hangman
