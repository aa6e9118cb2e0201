#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/base/compute_once.h"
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
  kLeastLoss,
  kEquilibrium
};

// The key for `question` with its parameters, which are below 256.
inline words::SetKey KeyFor(const words::SetKey& set, Question question, int misses = 0,
                            int depth = 0) {
  return set.For(static_cast<uint64_t>(question) | (misses << 8) | (depth << 16));
}

inline size_t BytesOf(const std::vector<int>& list) { return list.capacity() * sizeof(int); }

// Answers that searches have worked out, shared by all threads. It grows up to a limit and then
// forgets. An answer must depend on nothing but its key, so forgetting costs nothing but time.
class Memo {
 public:
  using List = std::shared_ptr<const std::vector<int>>;
  // An answer that is not a number. The question in its key says what type it has.
  using Object = std::shared_ptr<const void>;

  explicit Memo(size_t bytes);

  std::optional<uint32_t> Find(const words::SetKey& key) const;
  // `steps` is about what the answer cost. The cheapest are forgotten first.
  void Store(const words::SetKey& key, uint32_t value, int64_t steps);

  // What those two use, for a search that cannot spare the time to count its lookups.
  AnswerTable& answers() { return answers_; }
  Claims& claims() { return claims_; }

  // The same for objects, which searches reach through SearchBudget::Remember. Null if not found.
  // The one that has gone unused for longest is forgotten first.
  Object FindObject(const words::SetKey& key);
  void StoreObject(const words::SetKey& key, const Object& object, size_t bytes);
  base::ComputeOnce<words::SetKey, void>& under_way() { return under_way_; }

  // What the tables take now.
  size_t bytes() const;

  struct Lookups {
    int64_t found = 0;
    int64_t not_found = 0;
  };
  // How the calls of Find have gone so far.
  Lookups lookups() const;

 private:
  struct LowHalf {
    size_t operator()(const words::SetKey& key) const { return key.low(); }
  };

  // There are many, so that threads seldom count in the same cache line.
  struct Counters {
    std::atomic<int64_t> found = 0;
    std::atomic<int64_t> not_found = 0;
    std::array<char, 48> rest_of_line{};
  };

  struct Kept {
    words::SetKey key;
    Object object;
    size_t bytes;
  };

  AnswerTable answers_;
  const size_t most_object_bytes_;
  Claims claims_;
  mutable std::array<Counters, 64> counters_;

  base::ComputeOnce<words::SetKey, void> under_way_;
  mutable base::Mutex mutex_;
  std::list<Kept> objects_ ABSL_GUARDED_BY(mutex_);  // The last used comes first.
  // Abseil's tables would be damaged if memory ran out while they grew.
  std::unordered_map<words::SetKey, std::list<Kept>::iterator, LowHalf> places_
      ABSL_GUARDED_BY(mutex_);
  size_t object_bytes_ ABSL_GUARDED_BY(mutex_) = 0;
};

}  // namespace hangman::search
