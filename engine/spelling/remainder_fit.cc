#include "engine/spelling/remainder_fit.h"

#include "engine/spelling/letter_model.h"

namespace hangman::spelling {
namespace {

// Rows are whole blocks, because at -O2 GCC vectorises only loops of a fixed length.
constexpr size_t kRowBlock = 4;

size_t RowWidth(int letters) { return (letters + kRowBlock - 1) / kRowBlock * kRowBlock; }

void AddScaledRow(const float* __restrict row, float scale, float* __restrict sums, size_t width) {
  for (size_t block = 0; block < width; block += kRowBlock) {
    for (size_t i = 0; i < kRowBlock; ++i) sums[block + i] += scale * row[block + i];
  }
}

}  // namespace

RemainderFit::Trigrams::Trigrams(std::span<const words::WordView> words, int alphabet_size)
    : size_(alphabet_size) {
  std::vector<float> next(RowWidth(size_) * size_ * size_);
  std::vector<float> end(RowWidth(size_) * size_);
  const LetterModel model(words, size_, 3);
  const words::LetterSet all = words::LetterSet::Below(size_);
  const size_t width = RowWidth(size_);
  for (const words::Letter first : all) {
    const LetterModel::State state = model.StepBy(LetterModel::kNoContext, first).next;
    for (const words::Letter second : all) {
      const LetterModel::State pair = model.StepBy(state, second).next;
      end[(second * width) + first] = model.EndChance(pair);
      model.ForEachStep(pair, all, [&](words::Letter third, LetterModel::Step step) {
        next[(((second * size_) + third) * width) + first] = step.chance;
      });
    }
  }
  next_ = base::SharedArray(std::move(next));
  end_ = base::SharedArray(std::move(end));
}

RemainderFit::RemainderFit(const Trigrams& trigrams, std::span<const words::LetterSet> allowed)
    : size_(trigrams.size_), width_(RowWidth(size_)), values_(allowed.size() * size_ * width_) {
  const size_t page = size_ * width_;
  const int last = static_cast<int>(allowed.size()) - 1;
  std::ranges::copy(trigrams.end_, &values_[last * page]);
  for (int place = last - 1; place > 0; --place) {
    // Scaling each place by the one after it keeps long words from underflowing.
    float total = 0;
    for (const words::Letter before : allowed[place]) {
      for (const words::Letter letter : allowed[place + 1]) total += At(place + 1, before, letter);
    }
    for (const words::Letter before : allowed[place]) {
      for (const words::Letter letter : allowed[place + 1]) {
        AddScaledRow(&trigrams.next_[((before * size_) + letter) * width_],
                     At(place + 1, before, letter) / total,
                     &values_[(place * page) + (before * width_)], width_);
      }
    }
  }
  // The first place has no letter before it, and too few hypotheses for any to be dropped.
  std::fill_n(values_.begin(), page, 1.0F);
}

}  // namespace hangman::spelling
