#include "engine/search/resources/memo.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace hangman::search {

Memo::Memo(size_t bytes) : list_bytes_limit_(bytes / 16) {
  // Abseil's table has a power of two of slots, less one, and doubles when 7/8 are taken.
  const size_t slots = std::bit_floor((bytes - list_bytes_limit_) / kShards / kSlotBytes);
  answers_per_shard_ = std::max<size_t>(slots * 7 / 8, 2) - 1;
}

std::optional<uint32_t> Memo::Find(const words::SetKey& key) const {
  const Shard& shard = shards_[key.high() % kShards];
  const base::MutexLock lock(shard.mutex);
  const auto found = shard.answers.find(key);
  ++(found == shard.answers.end() ? shard.lookups.misses : shard.lookups.hits);
  if (found == shard.answers.end()) return std::nullopt;
  return found->second;
}

void Memo::Store(const words::SetKey& key, uint32_t value) {
  Shard& shard = shards_[key.high() % kShards];
  const base::MutexLock lock(shard.mutex);
  if (shard.answers.size() >= answers_per_shard_) shard.answers.clear();
  shard.answers.insert_or_assign(key, value);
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
  for (const Shard& shard : shards_) {
    const base::MutexLock lock(shard.mutex);
    total.hits += shard.lookups.hits;
    total.misses += shard.lookups.misses;
  }
  return total;
}

size_t Memo::bytes() const {
  size_t total = 0;
  for (const Shard& shard : shards_) {
    const base::MutexLock lock(shard.mutex);
    total += shard.answers.capacity() * kSlotBytes;
  }
  const base::MutexLock lock(lists_mutex_);
  return total + list_bytes_;
}

}  // namespace hangman::search
