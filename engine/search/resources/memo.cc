#include "engine/search/resources/memo.h"

#include <algorithm>

namespace hangman::search {

// The table's size is a power of two, and the objects get all that it leaves.
Memo::Memo(size_t bytes)
    : answers_(bytes - (bytes / 16)),
      most_object_bytes_(bytes - std::min(bytes, answers_.most_bytes())) {}

std::optional<uint32_t> Memo::Find(const words::SetKey& key) const {
  const std::optional<uint64_t> answer = answers_.Find(key);
  Counters& counters = counters_[key.high() % counters_.size()];
  (answer ? counters.found : counters.not_found).fetch_add(1, std::memory_order_relaxed);
  return answer;
}

void Memo::Store(const words::SetKey& key, uint32_t value, int64_t steps) {
  answers_.Store(key, value, steps);
}

Memo::Object Memo::FindObject(const words::SetKey& key) {
  const base::MutexLock lock(mutex_);
  const auto found = places_.find(key);
  if (found == places_.end()) return nullptr;
  objects_.splice(objects_.begin(), objects_, found->second);
  return found->second->object;
}

void Memo::StoreObject(const words::SetKey& key, const Object& object, size_t bytes) {
  constexpr size_t kOverhead = 200;  // Its two nodes, and the count of its owners.
  bytes += kOverhead;
  if (bytes > most_object_bytes_) return;
  // Made apart, so that running out of memory changes nothing.
  std::list<Kept> added = {{.key = key, .object = object, .bytes = bytes}};
  const base::MutexLock lock(mutex_);
  if (!places_.try_emplace(key, added.begin()).second) return;
  objects_.splice(objects_.begin(), added);
  for (object_bytes_ += bytes; object_bytes_ > most_object_bytes_; objects_.pop_back()) {
    object_bytes_ -= objects_.back().bytes;
    places_.erase(objects_.back().key);
  }
}

Memo::Lookups Memo::lookups() const {
  Lookups total;
  for (const Counters& counters : counters_) {
    total.found += counters.found;
    total.not_found += counters.not_found;
  }
  return total;
}

size_t Memo::bytes() const {
  const base::MutexLock lock(mutex_);
  return answers_.bytes() + object_bytes_;
}

}  // namespace hangman::search
