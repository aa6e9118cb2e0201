#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "engine/base/mutex.h"
#include "engine/search/resources/answer_table.h"
#include "engine/search/resources/claims.h"
#include "engine/words/set_key.h"

namespace hangman::search {

// What is asked about a set of words. Each kind has keys of its own.
enum class Question : uint8_t {
  kBounds,
  kWordsLost,
  kPerfectGuess,
  kHardWords,
  kHuntersLine,
  kLikelyGuess,
  kLeastLoss
};

// The key for `question` with its parameters, which are below 256.
inline words::SetKey KeyFor(const words::SetKey& set, Question question, int misses = 0,
                            int depth = 0) {
  return set.For(static_cast<uint64_t>(question) | (misses << 8) | (depth << 16));
}

// Answers that searches have worked out, shared by all threads. It grows up to a limit and then
// forgets. An answer must depend on nothing but its key, so forgetting costs nothing but time.
class Memo {
 public:
  using List = std::shared_ptr<const std::vector<int>>;

  explicit Memo(size_t bytes);

  std::optional<uint32_t> Find(const words::SetKey& key) const;
  // `steps` is about what the answer cost. The cheapest are forgotten first.
  void Store(const words::SetKey& key, uint32_t value, int64_t steps);

  // What those two use, for a search that cannot spare the time to count its lookups.
  AnswerTable& answers() { return answers_; }
  Claims& claims() { return claims_; }

  // The same for the few answers that are lists. Null if not found.
  List FindList(const words::SetKey& key) const;
  List StoreList(const words::SetKey& key, std::vector<int> list);

  // What the tables take now.
  size_t bytes() const;

  struct Lookups {
    int64_t hits = 0;
    int64_t misses = 0;
  };
  // How the calls of Find have gone so far.
  Lookups lookups() const;

 private:
  struct LowHalf {
    size_t operator()(const words::SetKey& key) const { return key.low(); }
  };

  // There are many, so that threads seldom count in the same cache line.
  struct Counters {
    std::atomic<int64_t> hits = 0;
    std::atomic<int64_t> misses = 0;
    std::array<char, 48> rest_of_line{};
  };

  size_t list_bytes_limit_;
  AnswerTable answers_;
  Claims claims_;
  mutable std::array<Counters, 64> counters_;

  mutable base::Mutex lists_mutex_;
  absl::flat_hash_map<words::SetKey, List, LowHalf> lists_ ABSL_GUARDED_BY(lists_mutex_);
  size_t list_bytes_ ABSL_GUARDED_BY(lists_mutex_) = 0;
};

}  // namespace hangman::search
