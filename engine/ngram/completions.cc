#include "engine/ngram/completions.h"

#include <algorithm>

namespace hangman {
namespace {

// The start of a completion.
struct Hypothesis {
  double weight;
  double promise;  // The weight, times the outlook for the rest of the pattern.
  LetterModel::State state;
  int32_t parent;
  Letter letter;
};

// Appends at most `beam` of `hypotheses` to `kept`. Those that promise a `beam`th of the total or
// more stay as they are. The others are sampled at even steps of their summed promise, and those
// that stay take on the weight of those that go, which keeps the sums unbiased.
void Resample(std::span<const Hypothesis> hypotheses, double total, int beam,
              std::vector<Hypothesis>& kept) {
  if (std::ssize(hypotheses) <= beam) {
    kept.insert(kept.end(), hypotheses.begin(), hypotheses.end());
    return;
  }
  const double stride = total / beam;
  double passed = stride / 2;
  for (const Hypothesis& hypothesis : hypotheses) {
    if (hypothesis.promise >= stride) {
      kept.push_back(hypothesis);
    } else if (passed += hypothesis.promise; passed >= stride) {
      passed -= stride;
      kept.push_back(hypothesis);
      kept.back().weight *= stride / hypothesis.promise;
    }
  }
}

}  // namespace

std::vector<Completion> SampleCompletions(const LetterModel& model, const Outlook::Triples& triples,
                                          std::span<const LetterSet> allowed, int beam) {
  const Outlook outlook(triples, allowed);
  const int length = static_cast<int>(allowed.size());
  std::vector<Hypothesis> kept = {{1, 1, model.start(), 0, 0}};
  std::vector<Hypothesis> longer;
  int32_t first = 0;  // Of the longest in `kept`.
  for (int place = 0; place < length; ++place) {
    const auto end = static_cast<int32_t>(kept.size());
    longer.resize(std::max<size_t>(longer.size(), (end - first) * allowed[place].size()));
    size_t count = 0;
    double total = 0;
    for (int32_t parent = first; parent < end; ++parent) {
      const Hypothesis from = kept[parent];
      model.ForEachStep(from.state, allowed[place], [&](Letter letter, LetterModel::Step step) {
        const double weight = from.weight * step.chance;
        const double promise = weight * outlook.At(place, from.letter, letter);
        longer[count++] = {weight, promise, step.next, parent, letter};
        total += promise;
      });
    }
    first = end;
    Resample(std::span(longer).first(count), total, beam, kept);
  }

  std::vector<Completion> completions;
  completions.reserve(kept.size() - first);
  for (const Hypothesis& last : std::span(kept).subspan(first)) {
    Word word(length);
    const Hypothesis* hypothesis = &last;
    for (int place = length - 1; place >= 0; --place, hypothesis = &kept[hypothesis->parent]) {
      word[place] = hypothesis->letter;
    }
    completions.push_back({std::move(word), last.weight * model.EndChance(last.state)});
  }
  return completions;
}

}  // namespace hangman
