#include "engine/spelling/letter_model.h"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "absl/container/flat_hash_map.h"

namespace hangman::spelling {
namespace {

// A run of symbols, the latest in the lowest bits. A symbol is a letter plus one, or the edge of
// the word, so none is zero and a gram tells its own length.
using Gram = uint64_t;
constexpr int kSymbolBits = 7;
constexpr Gram kEdgeSymbol = words::kMaxLetters + 1;

Gram LastSymbols(Gram gram, int count) { return gram & ((Gram{1} << (count * kSymbolBits)) - 1); }
int SymbolsIn(Gram gram) {
  return (static_cast<int>(std::bit_width(gram)) + kSymbolBits - 1) / kSymbolBits;
}

struct GramCount {
  Gram gram;
  int count;
};

// By length, in ascending order. A gram that is shorter than `order`, and so stands in for longer
// ones that were not seen, counts the different symbols before it rather than its occurrences.
std::vector<std::vector<GramCount>> CountGrams(std::span<const words::WordView> words, int order,
                                               const base::Cancelled& cancelled) {
  std::vector<std::vector<Gram>> found(order + 1);
  for (const words::WordView word : words) {
    Gram gram = kEdgeSymbol;
    for (size_t place = 0; place <= word.size(); ++place) {
      const Gram symbol = place < word.size() ? word[place] + 1 : kEdgeSymbol;
      gram = LastSymbols((gram << kSymbolBits) | symbol, order);
      found[SymbolsIn(gram)].push_back(gram);
    }
  }
  std::vector<std::vector<GramCount>> counts(order + 1);
  for (int length = order; length > 0 && !cancelled(); --length) {
    std::vector<Gram> grams = std::move(found[length]);
    std::ranges::sort(grams);
    for (const Gram gram : grams) {
      if (counts[length].empty() || counts[length].back().gram != gram) {
        counts[length].push_back({gram, 0});
        found[length - 1].push_back(LastSymbols(gram, length - 1));
      }
      ++counts[length].back().count;
    }
  }
  return counts;
}

// What a count gives up to the letters that its context has not seen.
float DiscountOf(int count) {
  constexpr std::array kDiscounts = {0.9F, 1.5F, 2.0F};
  return kDiscounts[std::min(count, 3) - 1];
}

}  // namespace

class LetterModel::Builder {
 public:
  Builder(LetterModel& model, int order) : model_(model), order_(order) {}

  void Build(std::span<const words::WordView> words, int alphabet_size,
             const base::Cancelled& cancelled) {
    const std::vector<std::vector<GramCount>> counts = CountGrams(words, order_, cancelled);
    if (cancelled()) return;
    states_[0] = kNoContext;
    for (const std::vector<GramCount>& grams : counts) {
      for (const GramCount& entry : grams) {
        states_.try_emplace(entry.gram >> kSymbolBits, static_cast<State>(states_.size()));
      }
    }
    // The model reads its shorter contexts while the longer ones are added, so neither array may
    // move.
    const auto arrays = std::make_shared<std::pair<std::vector<Context>, std::vector<Step>>>();
    size_t most_steps = alphabet_size;
    for (const std::vector<GramCount>& grams : counts) {
      most_steps += std::ranges::count_if(
          grams, [](const GramCount& entry) { return LastSymbols(entry.gram, 1) != kEdgeSymbol; });
    }
    arrays->first.resize(states_.size());
    arrays->second.resize(most_steps);
    contexts_ = arrays->first;
    steps_ = arrays->second;
    model_.contexts_ = {contexts_, arrays};
    model_.steps_ = {steps_, arrays};
    model_.start_ = StateAfter(kEdgeSymbol);
    AddEmptyContext(counts[1], alphabet_size);
    for (int length = 2; length <= order_ && !cancelled(); ++length) {
      for (std::span<const GramCount> rest = counts[length]; !rest.empty();) {
        const Gram context = rest.front().gram >> kSymbolBits;
        size_t size = 1;
        while (size < rest.size() && rest[size].gram >> kSymbolBits == context) ++size;
        AddContext(context, rest.first(size));
        rest = rest.subspan(size);
      }
    }
  }

 private:
  State StateAfter(Gram gram) const {
    const auto found = states_.find(LastSymbols(gram, order_ - 1));
    return found == states_.end() ? kNoContext : found->second;
  }

  // Each symbol counts once more than it was seen, so that none is impossible.
  void AddEmptyContext(std::span<const GramCount> grams, int alphabet_size) {
    std::array<float, kEdgeSymbol + 1> counts{};
    auto total = static_cast<float>(alphabet_size + 1);
    for (const auto& [gram, count] : grams) total += counts[gram] = static_cast<float>(count);
    Context& context = contexts_[kNoContext];
    context.seen = words::LetterSet::Below(alphabet_size);
    context.end_chance = (counts[kEdgeSymbol] + 1) / total;
    for (const words::Letter letter : context.seen) {
      steps_[step_count_++] = {(counts[letter + 1] + 1) / total, StateAfter(letter + 1)};
    }
  }

  // `grams` are the context with each symbol that follows it. Shorter contexts are already built.
  void AddContext(Gram symbols, std::span<const GramCount> grams) {
    float total = 0;
    float discounted = 0;
    for (const GramCount& entry : grams) {
      total += static_cast<float>(entry.count);
      discounted += DiscountOf(entry.count);
    }
    Context& context = contexts_[StateAfter(symbols)];
    context.first_step = step_count_;
    context.shorter = StateAfter(LastSymbols(symbols, SymbolsIn(symbols) - 1));
    context.shorter_share = discounted / total;
    context.end_chance = context.shorter_share * model_.EndChance(context.shorter);
    for (const auto& [gram, count] : grams) {
      const float own = (static_cast<float>(count) - DiscountOf(count)) / total;
      if (LastSymbols(gram, 1) == kEdgeSymbol) {
        context.end_chance += own;
        continue;
      }
      const auto letter = static_cast<words::Letter>(LastSymbols(gram, 1) - 1);
      const float shared = context.shorter_share * model_.StepBy(context.shorter, letter).chance;
      context.seen.insert(letter);
      steps_[step_count_++] = {own + shared, StateAfter(gram)};
    }
  }

  LetterModel& model_;
  int order_;
  std::span<Context> contexts_;
  std::span<Step> steps_;
  int32_t step_count_ = 0;
  absl::flat_hash_map<Gram, State> states_;
};

LetterModel::LetterModel(std::span<const words::WordView> words, int alphabet_size, int order,
                         const base::Cancelled& cancelled) {
  Builder(*this, order).Build(words, alphabet_size, cancelled);
}

}  // namespace hangman::spelling
