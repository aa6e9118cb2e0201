#include "runtime/solution_files/solution_file.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "engine/search/honest/equilibrium.h"
#include "engine/search/honest/win_chances.h"
#include "runtime/word_files/catalog.h"
#include "tests/support/scratch.h"
#include "tests/support/solutions.h"

namespace hangman::solution_files {
namespace {

constexpr const char* kFixture = HANGMAN_SOURCE_DIR "/tests/fixtures/nash-v1.solution";

const word_files::NamedDictionary& Common() {
  static const word_files::Catalog catalog;
  return *Must(catalog.Find("common", ""));
}

SolutionFile Shipped(const std::string& against) {
  SolutionFile file =
      Must(SolutionFile::Read(HANGMAN_SOURCE_DIR "/data/common-" + against + ".solution"));
  Must(file.CheckIsFor(Common()));
  EXPECT_EQ(file.misses, 6);
  EXPECT_EQ(file.lengths.size(), Common().dictionary.lengths().size());
  return file;
}

TEST(ShippedSolutions, OfNashHaveTheBoundsThatTheyState) {
  for (const auto& [length, solution] : Shipped("nash").lengths) {
    EXPECT_LE(solution->win_high - solution->win_low, search::kUsualGap) << length;
    EXPECT_NEAR(1 - std::ranges::max(PlayOutSolution(*solution, Common().dictionary, length, 6)),
                solution->win_low, 1e-9)
        << length;
    if (solution->picks.empty()) continue;
    const auto index = search::IndexForLosses(rules::Candidates(Common().dictionary.words(length)),
                                              SharedBudget());
    std::vector<search::Weight> mix(index->size());
    for (const auto& [id, tickets] : solution->picks) mix[id] = tickets;
    const search::LeastLoss reply =
        search::LossSolver(*index, mix, SharedBudget()).Solve(index->All(), 6);
    EXPECT_NEAR(1 - (static_cast<double>(reply.lower) / search::TotalTickets(solution->picks)),
                solution->win_high, 1e-9)
        << length;
  }
}

class ShippedBestGuesser : public testing::TestWithParam<const char*> {};

TEST_P(ShippedBestGuesser, IsWhatTheSolverFindsAgain) {
  const SolutionFile file = Shipped(GetParam());
  for (const auto& [length, solution] : file.lengths) {
    const words::WordTable& table = Common().dictionary.words(length);
    const auto chances = search::WinChances::Of(rules::Candidates(table), file.picking,
                                                SharedBudget(), {.threads = 2});
    // The longer searches take minutes under a sanitizer, and the plain build has checked them.
    if (HANGMAN_CHECK_INVARIANTS && length > 4 && length < 9) continue;
    EXPECT_EQ(chances->Best(6).at_least, solution->win_high) << length;
    EXPECT_TRUE(chances->WriteSolution(6).value_or(search::Solution()).guesses == solution->guesses)
        << length;
  }
}

INSTANTIATE_TEST_SUITE_P(Against, ShippedBestGuesser, testing::Values("random", "familiar"));

TEST(SolutionFile, OfVersionOneOpensWhole) {
  const SolutionFile file = Must(SolutionFile::Read(kFixture));
  EXPECT_EQ(file.Bytes(), ReadFile(kFixture));
  const words::Dictionary dictionary = DictionaryOf("bat cat fat hat dog cool good");
  const search::Solution& solution = *file.lengths.at(3);
  EXPECT_NEAR(solution.win_low, 0.5, 0.001);
  EXPECT_NEAR(1 - std::ranges::max(PlayOutSolution(solution, dictionary, 3, 2)), solution.win_low,
              1e-9);
}

TEST(SolutionFile, IsRefusedByCauseWhenAnyByteIsChangedOrCutOff) {
  const Scratch scratch;
  const std::string bytes = ReadFile(kFixture);
  const auto read = [&](const std::string& changed) {
    return SolutionFile::Read(scratch.Write("s", changed));
  };
  for (size_t i = 0; i < bytes.size(); ++i) {
    std::string flipped = bytes;
    flipped[i] = static_cast<char>(flipped[i] ^ (1 << (i % 8)));
    EXPECT_THAT(read(flipped), FailsWith(Code::kFailedPrecondition, "the solution file")) << i;
    EXPECT_THAT(read(bytes.substr(0, i)), FailsWith(Code::kFailedPrecondition, "the solution file"))
        << i;
  }
  EXPECT_THAT(read(bytes + "x"), FailsWith(Code::kFailedPrecondition, "damaged"));
  EXPECT_THAT(read("cat\ndog\n"), FailsWith(Code::kFailedPrecondition, "other kind of file"));
  EXPECT_THAT(read("hangman solution 2\n"), FailsWith(Code::kFailedPrecondition, "newer release"));
}

}  // namespace

}  // namespace hangman::solution_files
