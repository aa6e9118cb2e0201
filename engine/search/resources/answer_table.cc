#include "engine/search/resources/answer_table.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <new>

namespace hangman::search {
namespace {

constexpr size_t kFirstBuckets = 256;
constexpr size_t kBucketsInHugePage = 32'768;

// It grows once it has dropped one answer for this many buckets, which is when it is about half
// full.
constexpr size_t kBucketsPerEviction = 8;

}  // namespace

AnswerTable::AnswerTable(size_t limit)
    : most_buckets_(std::bit_floor(std::max<size_t>(limit / sizeof(Bucket), 1))) {
  // A limit on address space may be lower than the one on memory. Asking for twice as much, and
  // giving half back, leaves room for the rest of the program.
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  void* memory = MAP_FAILED;
  while ((memory = mmap(nullptr, 2 * std::max(most_bytes(), page), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)) == MAP_FAILED) {
    most_buckets_ /= 2;
    if (most_buckets_ == 0) throw std::bad_alloc();
  }
  const size_t half = std::max(most_bytes(), page);
  munmap(static_cast<char*>(memory) + half, half);
  buckets_ = static_cast<Bucket*>(memory);
  mask_ = std::min(kFirstBuckets, most_buckets_) - 1;
}

AnswerTable::~AnswerTable() { munmap(buckets_, most_bytes()); }

void AnswerTable::Store(const words::SetKey& key, uint64_t answer, int64_t steps) {
  Bucket& bucket = BucketOf(key);
  Slot* cheapest = bucket.data();
  uint64_t least_cost = kCostMask + 1;
  for (Slot& slot : bucket) {
    const auto [high, data] = slot.Read();
    const uint64_t cost = high == key.high() ? 0 : data & kCostMask;
    if (cost < least_cost || high == key.high()) cheapest = &slot;
    least_cost = std::min(least_cost, cost);
  }
  const auto cost = std::clamp<uint64_t>(std::bit_width(static_cast<uint64_t>(steps)), 1, 31);
  cheapest->Write(
      {.high = key.high(), .data = (key.low() & kCheckMask) | (cost << kAnswerBits) | answer});

  if (least_cost == 0 || full_) return;
  const size_t size = mask_ + 1;
  if (++evictions_ == (size / kBucketsPerEviction) + 1) Grow(size);
}

// Other threads go on meanwhile. What they store during the copy may be lost, which costs only
// time.
void AnswerTable::Grow(size_t size) {
  full_ = size == most_buckets_;
  if (full_) return;
  // Lookups are scattered, so with small pages most would wait for the page tables.
  if (size >= kBucketsInHugePage) madvise(buckets_, most_bytes(), MADV_HUGEPAGE);
  for (size_t i = 0; i < size; ++i) {
    for (size_t j = 0; j < buckets_[i].size(); ++j) {
      const Slot::Contents contents = buckets_[i][j].Read();
      buckets_[size + i][j].Write((contents.high & size) != 0 ? contents : Slot::Contents());
    }
  }
  mask_ = (2 * size) - 1;
  for (size_t i = 0; i < size; ++i) {
    for (Slot& slot : buckets_[i]) {
      if ((slot.Read().high & size) != 0) slot.Write({});
    }
  }
  evictions_ = 0;
}

}  // namespace hangman::search
