#include "engine/spelling/derived_words.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/spelling/ending_model.h"
#include "engine/spelling/stems.h"
#include "engine/spelling/training_words.h"

namespace hangman::spelling {
namespace {

// Less likely words would cost time and memory, and the letter model covers them about as well.
constexpr float kLeastDerivedOdds = 0.05F;
// A list may leave out a likely word on purpose, so no odds are trusted beyond these.
constexpr float kMostDerivedOdds = 9;
constexpr size_t kMaxJoins = 1'000'000;

// A stem with an ending that the list does not give it.
struct Join {
  float odds;
  int stem;
  int ending;
};

// Drops at least the less likely half, and returns the odds that the rest exceed.
float HalveJoins(std::vector<Join>& joins) {
  const auto middle = joins.begin() + (std::ssize(joins) / 2);
  std::ranges::nth_element(joins, middle, {}, &Join::odds);
  const float median = middle->odds;
  std::erase_if(joins, [&](const Join& join) { return join.odds <= median; });
  return median;
}

std::vector<Join> LikelyJoins(const Stems& stems, int alphabet_size,
                              const base::Cancelled& cancelled) {
  const EndingModel model(stems.stems, alphabet_size, cancelled);
  std::vector<Join> joins;
  float bar = kLeastDerivedOdds;
  for (int stem = 0; stem < std::ssize(stems.stems); ++stem) {
    if (stem % kStemsPerPoll == 0 && cancelled()) return {};
    EndingModel::Row odds = model.Odds(stems.stems[stem]);
    for (const int ending : stems.stems[stem].endings) odds[ending] = 0;
    for (int ending = 0; ending < std::ssize(stems.endings); ++ending) {
      if (odds[ending] <= bar) continue;
      joins.push_back({odds[ending], stem, ending});
      if (joins.size() == kMaxJoins) bar = HalveJoins(joins);
    }
  }
  return joins;
}

// Words with their odds, once for each way to derive them.
using Derivations = std::vector<std::pair<words::Word, float>>;

// A beginning is the ending of a word that is read backwards.
void AddDerivations(const words::Dictionary& dictionary, Direction direction,
                    std::array<Derivations, words::kMaxLength>& by_length,
                    const base::Cancelled& cancelled) {
  if (cancelled()) return;
  const TrainingWords training(dictionary, direction);
  if (cancelled()) return;
  const Stems stems = Stems::Of(training.words());
  for (const Join& join : LikelyJoins(stems, dictionary.alphabet().size(), cancelled)) {
    words::Word word = words::CopyOf(stems.stems[join.stem].letters);
    word.insert(word.end(), stems.endings[join.ending].begin(), stems.endings[join.ending].end());
    const int length = static_cast<int>(word.size());
    if (direction == Direction::kBackwards) std::ranges::reverse(word);
    if (length > words::kMaxLength || dictionary.Find(word)) continue;
    by_length[length - 1].emplace_back(std::move(word), join.odds);
  }
}

words::WordTable MergeDerivations(Derivations derivations, int length, int alphabet_size) {
  std::ranges::sort(derivations);
  std::vector<words::Letter> rows;
  std::vector<float> odds;
  for (size_t index = 0; index < derivations.size(); ++index) {
    const words::Word& word = derivations[index].first;
    if (index == 0 || word != derivations[index - 1].first) {
      rows.insert(rows.end(), word.begin(), word.end());
      odds.push_back(0);
    }
    odds.back() += derivations[index].second;
  }
  for (float& sum : odds) sum /= 1 + (sum / kMostDerivedOdds);
  return {length, alphabet_size, std::move(rows), {odds.begin(), odds.end()}};
}

}  // namespace

std::vector<words::WordTable> DeriveWords(const words::Dictionary& dictionary,
                                          const base::Cancelled& cancelled) {
  std::array<Derivations, words::kMaxLength> by_length;
  AddDerivations(dictionary, Direction::kForwards, by_length, cancelled);
  AddDerivations(dictionary, Direction::kBackwards, by_length, cancelled);
  std::vector<words::WordTable> derived;
  derived.reserve(words::kMaxLength);
  for (int length = 1; length <= words::kMaxLength && !cancelled(); ++length) {
    derived.push_back(
        MergeDerivations(std::move(by_length[length - 1]), length, dictionary.alphabet().size()));
  }
  return derived;
}

}  // namespace hangman::spelling
