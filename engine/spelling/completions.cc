#include "engine/spelling/completions.h"

#include <algorithm>
#include <tuple>

namespace hangman::spelling {
namespace {

// The start of a completion.
struct Hypothesis {
  double weight;
  double promise;  // The weight, times how well the rest of the pattern can follow.
  words::LetterSet letters;
  LetterModel::State state;
  words::Letter last;
  int32_t parent = 0;  // Its place among those kept one letter before.
};

// Those that promise a `beam`th of the total or more stay as they are. The others are sampled at
// even steps of their summed promise, and each that stays takes on the weight of those around it.
// Keeping only the best would lose the many unlikely words, which together decide an early guess.
void Resample(std::span<const Hypothesis> hypotheses, double total_promise, int beam,
              std::vector<Hypothesis>& kept) {
  kept.clear();
  const double stride = std::ssize(hypotheses) <= beam ? 0 : total_promise / beam;
  double passed = stride / 2;
  for (const Hypothesis& hypothesis : hypotheses) {
    if (hypothesis.promise >= stride) {
      kept.push_back(hypothesis);
      continue;
    }
    passed += hypothesis.promise;
    if (passed < stride) continue;
    passed -= stride;
    kept.push_back(hypothesis);
    kept.back().weight *= stride / hypothesis.promise;
  }
}

// Moves the weights' sum into `chance`, so that they cannot underflow however odd the pattern.
void MoveWeightInto(double& chance, std::span<Hypothesis> hypotheses) {
  constexpr double kLeastChance = 1e-250;
  double total = 0;
  for (const Hypothesis& hypothesis : hypotheses) total += hypothesis.weight;
  for (Hypothesis& hypothesis : hypotheses) hypothesis.weight /= total;
  chance = std::max(chance * total, kLeastChance);
}

}  // namespace

Completions SampleCompletions(const LetterModel& model, const RemainderFit::Trigrams& trigrams,
                              std::span<const words::LetterSet> allowed, int beam) {
  const RemainderFit remainder_fit(trigrams, allowed);
  Completions completions;
  std::vector<Hypothesis> kept = {{1, 1, words::LetterSet(), model.start(), 0}};
  std::vector<Hypothesis> longer;
  // For each place, the last letter and the parent of those that were kept.
  std::vector<std::vector<std::pair<words::Letter, int32_t>>> trails(allowed.size());
  for (int place = 0; place < std::ssize(allowed); ++place) {
    longer.resize(std::max(longer.size(), kept.size() * allowed[place].size()));
    size_t count = 0;
    double total_promise = 0;
    for (int32_t parent = 0; parent < std::ssize(kept); ++parent) {
      const Hypothesis& from = kept[parent];
      model.ForEachStep(
          from.state, allowed[place], [&](words::Letter letter, LetterModel::Step step) {
            const double weight = from.weight * step.chance;
            const double promise = weight * remainder_fit.At(place, from.last, letter);
            const words::LetterSet letters = from.letters | words::LetterSet::Of(letter);
            longer[count++] = {weight, promise, letters, step.next, letter, parent};
            total_promise += promise;
          });
    }
    Resample(std::span(longer).first(count), total_promise, beam, kept);
    MoveWeightInto(completions.chance, kept);
    trails[place].reserve(kept.size());
    for (const Hypothesis& start : kept) trails[place].emplace_back(start.last, start.parent);
  }
  for (Hypothesis& word : kept) word.weight *= model.EndChance(word.state);
  MoveWeightInto(completions.chance, kept);
  completions.entries.reserve(kept.size());
  for (const Hypothesis& word : kept) completions.entries.push_back({word.letters, word.weight});
  completions.rows.resize(kept.size() * allowed.size());
  for (size_t entry = 0; entry < kept.size(); ++entry) {
    auto index = static_cast<int32_t>(entry);
    for (size_t place = allowed.size(); place-- > 0;) {
      std::tie(completions.rows[(entry * allowed.size()) + place], index) = trails[place][index];
    }
  }
  return completions;
}

}  // namespace hangman::spelling
