#include "engine/search/honest/weights.h"

#include <algorithm>
#include <cmath>

namespace hangman::search {

WeightScale::WeightScale(const rules::Candidates& candidates, Picking picking)
    : table_(candidates.table()), weighted_(picking == Picking::kByWeight) {
  if (!weighted_) return;
  const std::vector<words::WordId> ids = candidates.words().ids();
  double own_total = 0;
  for (const words::WordId id : ids) own_total += table_.weight(id);
  // The factor for the whole table comes first, as it lets all its positions share the memo.
  for (const long double total : {table_.total_weight(), own_total}) {
    const Weight room = kMostWeight - table_.size();  // Each weight may be rounded up.
    factor_ = std::pow(10.0L, std::floor(std::log10(room / total)));
    error_ = 0;
    for (const words::WordId id : ids) {
      const long double exact = factor_ * table_.weight(id);
      const long double off = std::abs(exact - Of(id));
      // Any less is only the decimal's own rounding to a double.
      if (off > exact * 1e-15L) error_ += static_cast<double>(off / factor_);
    }
    if (error_ == 0) break;
  }
}

Weight WeightScale::Of(words::WordId id) const {
  if (!weighted_) return 1;
  return table_.weight(id) > 0 ? std::max<Weight>(std::llrint(factor_ * table_.weight(id)), 1) : 0;
}

std::vector<Weight> WeightScale::Of(const WordIndex& index) const {
  std::vector<Weight> weights(index.size());
  for (Item item = 0; item < index.size(); ++item) weights[item] = Of(index.id(item));
  return weights;
}

}  // namespace hangman::search
