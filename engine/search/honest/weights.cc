#include "engine/search/honest/weights.h"

#include <cmath>

namespace hangman::search {

WeightScale::WeightScale(const words::WordTable& table, Picking picking)
    : table_(table), weighted_(picking == Picking::kByWeight) {
  const long double total = weighted_ ? table.total_weight() : table.size();
  const Weight room = kMostWeight - table.size();  // Each weight may be rounded up.
  factor_ = std::pow(10.0L, std::floor(std::log10(room / total)));
}

Weight WeightScale::Of(words::WordId id) const {
  return std::llrint(factor_ * (weighted_ ? table_.weight(id) : 1));
}

std::vector<Weight> WeightScale::Of(const WordIndex& index) const {
  std::vector<Weight> weights(index.size());
  for (Item item = 0; item < index.size(); ++item) weights[item] = Of(index.id(item));
  return weights;
}

}  // namespace hangman::search
