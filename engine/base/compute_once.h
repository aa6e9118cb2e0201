// Lets the threads that need the same value at the same time share the work.
#pragma once

#include <algorithm>
#include <chrono>
#include <list>
#include <memory>
#include <optional>

#include "absl/cleanup/cleanup.h"
#include "absl/functional/function_ref.h"
#include "engine/base/mutex.h"

namespace hangman::base {

// It keeps no value for later callers. Its owner does, and `compute` should look there first.
template <typename Key, typename Value>
class ComputeOnce {
 public:
  using Pointer = std::shared_ptr<const Value>;

  // Runs `compute`, or else waits for the thread that is running it for `key`, and shares its
  // value. If that thread gives up, by returning nothing or by throwing, a waiting one takes over.
  // `gives_up` is asked before a wait and often during it. Null if this caller gives up.
  Pointer Get(const Key& key, absl::FunctionRef<std::optional<Pointer>()> compute,
              absl::FunctionRef<bool()> gives_up) {
    constexpr std::chrono::milliseconds kPollTime(20);
    const auto own = std::make_shared<Run>(key);
    for (std::shared_ptr<Run> other; (other = Join(own)) != own;) {
      do {
        if (gives_up()) return nullptr;
      } while (!EndsWithin(*other, kPollTime));
      if (const std::optional<Pointer>& value = other->value) return *value;
    }
    const absl::Cleanup end = [&] { End(own); };
    own->value = compute();
    return own->value.value_or(nullptr);
  }

 private:
  struct Run {
    explicit Run(const Key& wanted) : key(wanted) {}

    const Key key;
    std::optional<Pointer> value;  // Others read it only once the run has ended.
    bool ended = false;            // Guarded by `mutex_`.
    Condition ending;
  };

  // The run that is under way for the key of `own`. If there was none, that is now `own`.
  std::shared_ptr<Run> Join(const std::shared_ptr<Run>& own) {
    const MutexLock lock(mutex_);
    const auto found = std::ranges::find(runs_, own->key, &Run::key);
    return found == runs_.end() ? runs_.emplace_back(own) : *found;
  }

  bool EndsWithin(Run& run, std::chrono::milliseconds time) {
    const MutexLock lock(mutex_);
    if (!run.ended) run.ending.Wait(mutex_, Condition::Clock::now() + time);
    return run.ended;
  }

  void End(const std::shared_ptr<Run>& run) {
    const MutexLock lock(mutex_);
    runs_.remove(run);
    run->ended = true;
    run->ending.NotifyAll();
  }

  Mutex mutex_;
  std::list<std::shared_ptr<Run>> runs_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace hangman::base
