// Trains the word model on nine tenths of the list and plays the other tenth with six misses,
// always the likeliest letter. Times are the thread's CPU time, and no answer is reused.

#include <benchmark/benchmark.h>
#include <zlib.h>

#include <ctime>

#include "engine/spelling/word_model.h"
#include "tests/benchmarks/word_list_path.h"
#include "tests/support/words.h"

namespace hangman {
namespace {

double ThreadSeconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) / 1e9);
}

// By the CRC-32 of the word's first `letters`, as in scripts/split-words.
bool IsHeldOut(const std::string& word, int letters) {
  uLong crc = 0;
  for (const unsigned char byte : word) {
    const bool starts_letter = (byte & 0xC0) != 0x80;
    if (starts_letter && letters-- == 0) break;
    crc = crc32(crc, &byte, 1);
  }
  return crc % 10 == 0;
}

rules::Position PlayedByModel(const spelling::WordModel& model, const words::Alphabet& alphabet,
                              const words::Word& word) {
  rules::Position position =
      rules::Position::Opening(alphabet, static_cast<int>(word.size()), rules::kDefaultMisses)
          .value();
  while (position.outcome() == rules::Outcome::kPlaying) {
    const std::array<double, words::kMaxLetters> chances = model.Chances(position);
    words::Letter best = position.unguessed().front();
    for (const words::Letter letter : position.unguessed()) {
      if (chances[letter] > chances[best]) best = letter;
    }
    position.RecordLetter(best, words::PlacesOf(best, word));
  }
  return position;
}

void NgramOnHeldOutWords(benchmark::State& state, int letters) {
  Words training;
  Words held_out;
  for (const std::string& word : WordsIn(WordListPath())) {
    (IsHeldOut(word, letters) ? held_out : training).push_back(word);
  }
  if (training.empty() || held_out.empty()) {
    state.SkipWithError("the list is too short to split");
    return;
  }
  const words::Dictionary dictionary = DictionaryOf(training);
  while (state.KeepRunning()) {
    const double start = ThreadSeconds();
    const spelling::WordModel model(dictionary);
    const double trained = ThreadSeconds();
    int wins = 0;
    int moves = 0;
    for (const std::string& text : held_out) {
      const absl::StatusOr<words::Word> word = dictionary.alphabet().ReadLetters(text);
      if (!word.ok()) continue;  // Lost: it has a letter that cannot be guessed.
      const rules::Position end = PlayedByModel(model, dictionary.alphabet(), *word);
      wins += end.outcome() == rules::Outcome::kWon ? 1 : 0;
      moves += end.guessed().size();
    }
    const auto games = static_cast<double>(held_out.size());
    state.counters["games"] = games;
    state.counters["won_percent"] = 100.0 * wins / games;
    state.counters["ms_a_move"] = 1000 * (ThreadSeconds() - trained) / moves;
    state.counters["training_s"] = trained - start;
  }
}

BENCHMARK_CAPTURE(NgramOnHeldOutWords, by_word, words::kMaxLength)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(NgramOnHeldOutWords, by_stem, 5)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hangman
