#include "engine/learning/outcome_table.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"

namespace hangman::learning {

Credits CreditPath(std::vector<Visit> path, int longest_game) {
  Credits credits;
  int64_t weight = longest_game - std::ssize(path);
  for (Visit& visit : path) {
    const int64_t count = std::max<int64_t>(++weight, 1);
    credits.emplace_back(std::move(visit.position),
                         Credit{.wins = visit.result == Result::kWin ? count : 0,
                                .losses = visit.result == Result::kLoss ? count : 0,
                                .draws = visit.result == Result::kDraw ? count : 0});
  }
  return credits;
}

Credit OutcomeTable::CreditOf(absl::string_view position) const {
  const auto found = table_.find(position);
  return found == table_.end() ? Credit() : found->second;
}

const Option& OutcomeTable::Best(std::span<const Option> options) const {
  return *std::ranges::max_element(options, {},
                                   [&](const Option& option) { return Score(option.position); });
}

const Option& OutcomeTable::Explore(std::span<const Option> options, Exploration how,
                                    base::Random& random) const {
  if (how == Exploration::kUniform) return options[random.Below(static_cast<int>(options.size()))];
  absl::InlinedVector<double, 9> running_sums;
  double sum = 0;
  for (const Option& option : options) running_sums.push_back(sum += Score(option.position));
  const auto* drawn = std::ranges::lower_bound(running_sums, random.Fraction() * sum);
  return options[drawn - running_sums.begin()];
}

bool OutcomeTable::Add(const std::string& position, const Credit& credit, int max_positions) {
  if (size() >= max_positions && !table_.contains(position)) return false;
  table_[position] += credit;
  return true;
}

std::vector<const OutcomeTable::Entry*> OutcomeTable::Sorted() const {
  std::vector<const Entry*> entries(table_.size());
  std::ranges::transform(table_, entries.begin(), [](const Entry& entry) { return &entry; });
  std::ranges::sort(entries, {}, &Entry::first);
  return entries;
}

Credits OutcomeTable::List() const {
  Credits credits(table_.begin(), table_.end());
  std::ranges::sort(credits, {}, &Credits::value_type::first);
  return credits;
}

}  // namespace hangman::learning
