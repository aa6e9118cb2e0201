#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/words/set_key.h"

namespace hangman::search {

// A hash table from keys to numbers, which any number of threads use without a lock. It starts
// small and doubles up to a limit. When a key finds no room, the answer that cost least goes.
class AnswerTable {
 public:
  static constexpr int kAnswerBits = 45;

  explicit AnswerTable(size_t limit);  // In bytes.
  AnswerTable(const AnswerTable&) = delete;
  AnswerTable& operator=(const AnswerTable&) = delete;
  ~AnswerTable();

  std::optional<uint64_t> Find(const words::SetKey& key) const {
    uint64_t found = 0;
    for (const Slot& slot : BucketOf(key)) {
      const auto [high, data] = slot.Read();
      found = high == key.high() ? data : found;
    }
    if (found == 0 || ((found ^ key.low()) & kCheckMask) != 0) return std::nullopt;
    return found & kAnswerMask;
  }

  // Starts to fetch what Find will read.
  void Prefetch(const words::SetKey& key) const { __builtin_prefetch(&BucketOf(key)); }

  // `steps` is about what it would take to work the answer out again.
  void Store(const words::SetKey& key, uint64_t answer, int64_t steps);

  size_t bytes() const { return (mask_.load(std::memory_order_relaxed) + 1) * sizeof(Bucket); }
  size_t most_bytes() const { return most_buckets_ * sizeof(Bucket); }
  // Whether it would grow if it could.
  bool full() const { return full_; }

 private:
  // A slot's data is the answer, then the logarithm of its cost, which is never zero, and then some
  // bits of the key's low half.
  static constexpr uint64_t kAnswerMask = (uint64_t{1} << kAnswerBits) - 1;
  static constexpr uint64_t kCostMask = uint64_t{31} << kAnswerBits;
  static constexpr uint64_t kCheckMask = ~(kAnswerMask | kCostMask);

  // The key's high half is stored mixed with the data. If two threads write at once and each leaves
  // one word, the slot then matches no key.
  class Slot {
   public:
    struct Contents {
      uint64_t high = 0;
      uint64_t data = 0;
    };

    Contents Read() const {
      const uint64_t data = data_.load(std::memory_order_relaxed);
      return {.high = mixed_.load(std::memory_order_relaxed) ^ data, .data = data};
    }
    void Write(Contents contents) {
      mixed_.store(contents.high ^ contents.data, std::memory_order_relaxed);
      data_.store(contents.data, std::memory_order_relaxed);
    }

   private:
    std::atomic<uint64_t> mixed_;
    std::atomic<uint64_t> data_;
  };
  using Bucket = std::array<Slot, 4>;  // One cache line.

  Bucket& BucketOf(const words::SetKey& key) const {
    return buckets_[key.high() & mask_.load(std::memory_order_relaxed)];
  }
  void Grow(size_t size);

  size_t most_buckets_;
  Bucket* buckets_;  // The system gives them memory as they are first touched.
  std::atomic<size_t> mask_;
  std::atomic<bool> full_ = false;
  std::atomic<size_t> evictions_ = 0;  // Since it last grew.
};

}  // namespace hangman::search
