// From a file to a dictionary, for generated lists of random words in no order. "peak_MB" is how
// far the process's resident memory rose, as Linux reports it.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <fstream>
#include <random>
#include <string>

#include "absl/strings/substitute.h"
#include "engine/base/text.h"
#include "engine/words/dictionary.h"
#include "runtime/word_files/reader.h"
#include "tests/support/scratch.h"
#include "tests/support/words.h"

namespace hangman {
namespace {

struct ListForm {
  const char* head;
  const char* row;  // $0 is the word and $1 its number.
  const char* tail;
  char32_t first_letter;
};

std::string GeneratedList(const ListForm& form, int64_t words) {
  std::mt19937 random(1);
  std::string text = form.head;
  for (int64_t number = 0; number < words; ++number) {
    std::string word;
    for (auto length = 6 + (random() % 7); length > 0; --length)
      base::AppendUtf8(form.first_letter + (random() % 26), word);
    absl::SubstituteAndAppend(&text, form.row, word, number);
  }
  return text + form.tail;
}

double StatusMegabytes(const std::string& field) {
  std::ifstream status("/proc/self/status");
  std::string token;
  while (status >> token && token != field) {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

void LoadFile(benchmark::State& state, const std::string& file) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // Resets the peak.
  const double before = StatusMegabytes("VmRSS:");
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(
        words::Dictionary::Build(word_files::ReadWordList(file).value()).value());
  }
  state.counters["peak_MB"] = StatusMegabytes("VmHWM:") - before;
}

void LoadGeneratedList(benchmark::State& state, const ListForm& form) {
  const Scratch scratch;
  const std::string file = scratch.Write("list", GeneratedList(form, state.range(0)));
  LoadFile(state, file);
}

void LoadBundledList(benchmark::State& state, const char* name) {
  LoadFile(state, BundledList(name));
}

void AtTwoSizes(benchmark::internal::Benchmark* run) {
  run->Arg(250'000)->Arg(2'500'000)->Unit(benchmark::kMillisecond);
}

constexpr ListForm kLatinLines = {"", "$0\n", "", U'a'};
constexpr ListForm kCyrillicLines = {"", "$0\n", "", U'а'};
constexpr ListForm kCsvRows = {"rank,word\n", "$1,\"$0\"\n", "", U'a'};
constexpr ListForm kJsonArray = {"[", "\"$0\",", "\"end\"]", U'a'};

BENCHMARK_CAPTURE(LoadBundledList, common, "common")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(LoadBundledList, scrabble, "scrabble")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(LoadGeneratedList, lines, kLatinLines)->Apply(AtTwoSizes);
BENCHMARK_CAPTURE(LoadGeneratedList, cyrillic, kCyrillicLines)->Apply(AtTwoSizes);
BENCHMARK_CAPTURE(LoadGeneratedList, csv, kCsvRows)->Apply(AtTwoSizes);
BENCHMARK_CAPTURE(LoadGeneratedList, json, kJsonArray)->Apply(AtTwoSizes);

}  // namespace
}  // namespace hangman
