#include <benchmark/benchmark.h>

#include <filesystem>

#include "tests/benchmarks/word_list_path.h"
#include "tests/support/words.h"

namespace hangman {
namespace {

std::string& ChosenWordFile() {
  static std::string file = BundledList("scrabble");
  return file;
}

}  // namespace

const std::string& WordListPath() { return ChosenWordFile(); }

}  // namespace hangman

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (argc > 1) hangman::ChosenWordFile() = std::filesystem::absolute(argv[1]);
  benchmark::AddCustomContext("words", hangman::WordListPath());
  benchmark::RunSpecifiedBenchmarks();
}
