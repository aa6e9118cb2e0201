#include "engine/search/most_won.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hangman::search {
namespace {

// After the first guess, this many more are chosen among kLettersAhead. Later ones are the
// likeliest.
constexpr int kDepth = 1;
constexpr int kLettersAhead = 3;
// A less likely letter must win this share more, so that the noise of a sample does not pick it.
constexpr double kLeastGain = 0.001;
// A stand-in that is told from the others with N misses left is still lost with this to the power
// N.
constexpr double kRiskPerMiss = 0.6;
// A known word bears this share of that risk, so that no miss is spent for nothing.
constexpr double kKnownWordRisk = 0.05;

class MostWon {
 public:
  explicit MostWon(SearchBudget& budget) : budget_(budget) {
    for (double risk = 1; double& element : risks_)
      element = std::exchange(risk, risk * kRiskPerMiss);
  }

  double WonAfter(std::span<WeightedWord> group, words::Letter letter, words::LetterSet open,
                  int misses_left, int depth) {
    open.erase(letter);
    const std::span<WeightedWord> missed = std::ranges::partition(
        group, [&](const WeightedWord& word) { return word.letters.contains(letter); });
    double won = Won(missed, open, misses_left - 1, depth);
    for (std::span<WeightedWord> hits = group.first(group.size() - missed.size()); !hits.empty();) {
      const words::Places places = words::PlacesOf(letter, hits.front().word);
      const std::span<WeightedWord> others = std::ranges::partition(
          hits,
          [&](const WeightedWord& word) { return words::PlacesOf(letter, word.word) == places; });
      won += Won(hits.first(hits.size() - others.size()), open, misses_left, depth);
      hits = others;
    }
    return won;
  }

 private:
  double Won(std::span<WeightedWord> group, words::LetterSet open, int misses_left, int depth) {
    if (group.empty() || misses_left == 0) return 0;
    if (group.size() == 1) return Worth(group.front(), open, misses_left);
    if (!budget_.Spend(int64_t{8} * std::ssize(group))) return 0;
    std::array<double, words::kMaxLetters> holding{};
    words::LetterSet held;
    words::LetterSet sure = open;
    for (const WeightedWord& word : group) {
      for (const words::Letter letter : word.letters& open) holding[letter] += word.weight;
      held |= word.letters & open;
      sure &= word.letters;
    }
    if (!sure.empty()) return WonAfter(group, sure.front(), open, misses_left, depth);

    double most = 0;
    if (held.empty()) {  // The same word came from several sources.
      for (const WeightedWord& word : group) most += Worth(word, open, misses_left);
    }
    for (int tried = 0; !held.empty() && tried < (depth > 0 ? kLettersAhead : 1); ++tried) {
      const words::Letter letter = words::Highest(holding, held);
      held.erase(letter);
      most = std::max(most, WonAfter(group, letter, open, misses_left, depth - 1));
    }
    return most;
  }

  double Worth(const WeightedWord& word, words::LetterSet open, int misses_left) const {
    const double risk = risks_[std::min(misses_left, words::kMaxLetters - 1)];
    const bool unsure = word.stands_in && !(word.letters & open).empty();
    return word.weight * (1 - (unsure ? risk : risk * kKnownWordRisk));
  }

  SearchBudget& budget_;
  std::array<double, words::kMaxLetters> risks_{};  // By the misses left.
};

}  // namespace

std::vector<WeightedWord> SampleByWeight(std::span<const WeightedWord> all, int size) {
  double total = 0;
  for (const WeightedWord& word : all) total += word.weight;
  const double stride = std::ssize(all) <= size ? 0 : total / size;
  std::vector<WeightedWord> sample;
  double passed = stride / 2;
  for (const WeightedWord& word : all) {
    if (word.weight >= stride) {
      sample.push_back(word);
      continue;
    }
    passed += word.weight;
    if (passed < stride) continue;
    passed -= stride;
    sample.push_back(
        {.word = word.word, .letters = word.letters, .weight = stride, .stands_in = true});
  }
  return sample;
}

words::Letter MostWonLetter(std::span<WeightedWord> words, words::WordView letters,
                            words::LetterSet unguessed, int misses_left, SearchBudget& budget) {
  MostWon search(budget);
  words::Letter best = letters.front();
  double most = 0;
  for (const words::Letter letter : letters) {
    const double won = search.WonAfter(words, letter, unguessed, misses_left, kDepth);
    if (won <= most * (1 + kLeastGain)) continue;
    best = letter;
    most = won;
  }
  return best;
}

}  // namespace hangman::search
