#include "engine/spelling/ending_model.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/base/random.h"

namespace hangman::spelling {
namespace {

// Longer stems, and those with more endings, share the last row of their kind.
constexpr int kStemLengths = 10;
constexpr int kEndingCounts = 12;

// The first kMaxEndings rows stand for the endings that a stem has.
constexpr int kFirstLengthRow = kMaxEndings;
constexpr int kFirstCountRow = kFirstLengthRow + kStemLengths;
constexpr int kFirstLetterRow = kFirstCountRow + (kStemLengths * kEndingCounts);

constexpr float kUntrainedLogOdds = -6;
constexpr float kFirstLearningRate = 0.1F;

int LengthClass(const WordStem& stem) {
  return std::min(static_cast<int>(stem.letters.size()) - kShortestStem, kStemLengths - 1);
}

// An ending that the stem has must not count itself, or the count would give the answer away.
int CountRow(const WordStem& stem, bool has_ending) {
  const int others = static_cast<int>(stem.endings.size()) - (has_ending ? 1 : 0);
  return kFirstCountRow + (LengthClass(stem) * kEndingCounts) + std::min(others, kEndingCounts - 1);
}

void AddRow(const EndingModel::Row& __restrict row, EndingModel::Row& __restrict sums) {
  const float* from = row.data();
  float* to = sums.data();
  for (int ending = 0; ending < kMaxEndings; ++ending) to[ending] += from[ending];
}

// (1 + x/256)^256, which is close enough. Unlike std::exp it vectorises, and does not depend on
// the C library's version.
float RoughExp(float x) {
  x = 1 + (x / 256);
  x *= x * x * x;
  x *= x * x * x;
  x *= x * x * x;
  return x * x * x * x;
}

}  // namespace

EndingModel::EndingModel(std::span<const WordStem> stems, int alphabet_size,
                         const base::Cancelled& cancelled)
    : alphabet_size_(alphabet_size),
      weights_(kFirstLetterRow + (alphabet_size * (alphabet_size + 1))) {
  // One pass of gradient descent, shuffled, or the last stems would weigh the most.
  std::vector<int> order(stems.size());
  std::iota(order.begin(), order.end(), 0);
  base::Random random(1);
  for (int left = static_cast<int>(order.size()); left > 0; --left) {
    if (left % kStemsPerPoll == 0 && cancelled()) return;
    std::swap(order[random.Below(left)], order[left - 1]);
    Learn(stems[order[left - 1]],
          kFirstLearningRate * static_cast<float>(left) / static_cast<float>(order.size()));
  }
}

absl::InlinedVector<int, 16> EndingModel::Features(const WordStem& stem) const {
  absl::InlinedVector<int, 16> rows(stem.endings.begin(), stem.endings.end());
  const words::WordView last = stem.letters.last(2);
  rows.push_back(kFirstLengthRow + LengthClass(stem));
  rows.push_back(kFirstLetterRow + last[1]);
  rows.push_back(kFirstLetterRow + ((last[0] + 1) * alphabet_size_) + last[1]);
  return rows;
}

EndingModel::Row EndingModel::Odds(const WordStem& stem) const {
  Row sums = weights_[CountRow(stem, false)];
  for (const int ending : stem.endings) sums[ending] = weights_[CountRow(stem, true)][ending];
  for (const int row : Features(stem)) AddRow(weights_[row], sums);
  for (float& sum : sums) sum = std::min(std::max(sum + kUntrainedLogOdds, -20.0F), 20.0F);
  for (float& sum : sums) sum = RoughExp(sum);
  return sums;
}

void EndingModel::Learn(const WordStem& stem, float rate) {
  Row steps = Odds(stem);
  for (float& step : steps) step = -rate * step / (1 + step);
  for (const int ending : stem.endings) steps[ending] += rate;
  // Without its only ending the stem would not be known at all, so that one teaches nothing.
  if (stem.endings.size() == 1) steps[stem.endings.front()] = 0;

  for (const int row : Features(stem)) AddRow(steps, weights_[row]);
  for (const int ending : stem.endings) {
    weights_[ending][ending] = 0;  // An ending is no evidence for itself.
    weights_[CountRow(stem, true)][ending] += std::exchange(steps[ending], 0.0F);
  }
  AddRow(steps, weights_[CountRow(stem, false)]);
}

}  // namespace hangman::spelling
