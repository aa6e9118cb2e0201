// From starting the client on a terminal to what it first asks.

#include <benchmark/benchmark.h>

#include "absl/time/clock.h"
#include "tests/support/programs.h"
#include "tests/support/terminal.h"

namespace hangman {
namespace {

void Start(benchmark::State& state, const Arguments& arguments, const char* awaited) {
  const Scratch scratch;
  Launch launch = {.command = arguments,
                   .environment = {"TERM=xterm", "HANGMAN_STATE_DIR=" + scratch.Path("state")}};
  launch.command.insert(launch.command.begin(), HANGMAN_BIN_DIR "/hangman");
  while (state.KeepRunning()) {
    const absl::Time start = absl::Now();
    Terminal terminal(launch);
    terminal.Expect(awaited);
    state.SetIterationTime(absl::ToDoubleSeconds(absl::Now() - start));
  }
}

void AsStart(benchmark::internal::Benchmark* run) {
  run->UseManualTime()->Iterations(30)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(Start, Version, Arguments{"--version"}, "hangman ")->Apply(AsStart);
BENCHMARK_CAPTURE(Start, Hint, Arguments({"hint", "-ouse", "--guessed", "ailrb"}), "All letters")
    ->Apply(AsStart);
BENCHMARK_CAPTURE(Start, HintAtTheOpening, Arguments({"hint", "-------"}), "All letters")
    ->Apply(AsStart);
BENCHMARK_CAPTURE(Start, FirstQuestion, Arguments{"play"}, "Opponent [")->Apply(AsStart);
BENCHMARK_CAPTURE(Start, FirstScreen, Arguments{}, "Press a letter")->Apply(AsStart);

}  // namespace
}  // namespace hangman
