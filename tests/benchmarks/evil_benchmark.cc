// One opening move of `evil` on all the eight-letter words, with nothing kept from earlier moves.
// Both sides split the words, pick the family and narrow the words to it. The guesses go round the
// alphabet, or are always "e", which splits the most words.

#include <benchmark/benchmark.h>

#include "engine/rules/candidates.h"
#include "tests/benchmarks/word_list_path.h"
#include "tests/support/reference.h"
#include "tests/support/words.h"

namespace hangman {
namespace {

constexpr int kEvilLength = 8;

void EvilMoveByEngine(benchmark::State& state, const std::string& guesses) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(WordListPath(), kEvilLength));
  const rules::Position opening =
      rules::Position::Opening(dictionary.alphabet(), kEvilLength, 6).value();
  const words::Word letters = dictionary.alphabet().ReadLetters(guesses).value();
  for (size_t turn = 0; state.KeepRunning(); ++turn) {
    const words::Letter letter = letters[turn % letters.size()];
    rules::Candidates candidates(dictionary.words(kEvilLength), opening);
    candidates.Narrow(letter, candidates.LargestFamily(letter).places);
    benchmark::DoNotOptimize(candidates);
  }
}

void EvilMoveByReference(benchmark::State& state, const std::string& guesses) {
  const Words words = WordsIn(WordListPath(), kEvilLength);
  const std::string pattern(kEvilLength, '-');
  for (size_t turn = 0; state.KeepRunning(); ++turn) {
    state.PauseTiming();
    Words candidates = words;
    state.ResumeTiming();
    benchmark::DoNotOptimize(
        reference::EvilMove(candidates, pattern, guesses[turn % guesses.size()]));
  }
}

constexpr const char* kEveryLetter = "abcdefghijklmnopqrstuvwxyz";

BENCHMARK_CAPTURE(EvilMoveByEngine, e, "e")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(EvilMoveByReference, e, "e")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(EvilMoveByEngine, any, kEveryLetter)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(EvilMoveByReference, any, kEveryLetter)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace hangman
