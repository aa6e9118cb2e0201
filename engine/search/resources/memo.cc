#include "engine/search/resources/memo.h"

#include <utility>

namespace hangman::search {

Memo::Memo(size_t bytes) : list_bytes_limit_(bytes / 16), answers_(bytes - list_bytes_limit_) {}

std::optional<uint32_t> Memo::Find(const words::SetKey& key) const {
  const std::optional<uint64_t> answer = answers_.Find(key);
  Counters& counters = counters_[key.high() % counters_.size()];
  (answer ? counters.hits : counters.misses).fetch_add(1, std::memory_order_relaxed);
  return answer;
}

void Memo::Store(const words::SetKey& key, uint32_t value, int64_t steps) {
  answers_.Store(key, value, steps);
}

Memo::List Memo::FindList(const words::SetKey& key) const {
  const base::MutexLock lock(lists_mutex_);
  const auto found = lists_.find(key);
  return found == lists_.end() ? nullptr : found->second;
}

Memo::List Memo::StoreList(const words::SetKey& key, std::vector<int> list) {
  constexpr size_t kOverhead = 160;  // Its slot, its vector and the count of its owners.
  const size_t size = kOverhead + (list.capacity() * sizeof(int));
  List shared = std::make_shared<const std::vector<int>>(std::move(list));
  if (size > list_bytes_limit_) return shared;
  const base::MutexLock lock(lists_mutex_);
  if (list_bytes_ + size > list_bytes_limit_) {
    lists_.clear();
    list_bytes_ = 0;
  }
  if (lists_.try_emplace(key, shared).second) list_bytes_ += size;
  return shared;
}

Memo::Lookups Memo::lookups() const {
  Lookups total;
  for (const Counters& counters : counters_) {
    total.hits += counters.hits;
    total.misses += counters.misses;
  }
  return total;
}

size_t Memo::bytes() const {
  const base::MutexLock lock(lists_mutex_);
  return answers_.bytes() + list_bytes_;
}

}  // namespace hangman::search
