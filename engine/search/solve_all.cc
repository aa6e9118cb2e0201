#include "engine/search/solve_all.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <map>
#include <memory>
#include <new>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "engine/base/status_macros.h"
#include "engine/base/threads.h"

namespace hangman::search {
namespace {

// A problem that is ready to be searched, shared by the threads that work on it.
struct Prepared {
  explicit Prepared(std::unique_ptr<const WordIndex> built)
      : index(std::move(built)), cliques(*index) {}

  std::unique_ptr<const WordIndex> index;
  Cliques cliques;
};

class SolvingTeam {
 public:
  SolvingTeam(std::span<const Problem> problems, SearchPool& pool, int threads)
      : problems_(problems),
        pool_(pool),
        size_(threads),
        done_(problems.size()),
        threads_(base::StartThreads(threads, [this](const std::stop_token&, int) { Work(); })) {
    if (threads_.empty()) throw std::bad_alloc();
  }
  SolvingTeam(const SolvingTeam&) = delete;
  SolvingTeam& operator=(const SolvingTeam&) = delete;
  ~SolvingTeam() { Stop(absl::CancelledError()); }

  // Waits briefly for a result. If one of the threads ran out of memory, so does this.
  absl::StatusOr<std::optional<std::pair<int, ForcedMisses>>> Next() {
    const base::MutexLock lock(mutex_);
    if (results_.empty() && !stopping_) {
      changed_.Wait(mutex_, base::Condition::Clock::now() + std::chrono::milliseconds(10));
    }
    if (out_of_memory_) throw std::bad_alloc();
    if (!status_.ok()) return status_;
    if (results_.empty()) return std::nullopt;
    const auto result = results_.front();
    results_.pop_front();
    return result;
  }

 private:
  // A search that is under way.
  struct Job {
    std::shared_ptr<const Prepared> prepared;
    int helpers = 0;
  };

  void Work() {
    try {
      for (size_t number = 0; (number = next_job_++) < problems_.size() && !stopping_;)
        Lead(number);
      while (Help()) {
      }
    } catch (const std::bad_alloc&) {
      out_of_memory_ = true;
    }
  }

  void Lead(size_t number) {
    SearchBudget budget(pool_, [&] { return stopping_ || done_[number]; });
    const Problem& problem = problems_[number];
    auto index = WordIndex::Build(problem.candidates, budget, size_);
    if (index == nullptr) {
      Finish(number, TrivialBounds(problem.candidates, problem.unguessed), budget);
      return;
    }
    const auto prepared = std::make_shared<const Prepared>(std::move(index));
    {
      const base::MutexLock lock(mutex_);
      jobs_[number].prepared = prepared;
    }
    changed_.NotifyAll();
    Splitter splitter(*prepared->index);
    Finish(number, Solver(splitter, prepared->cliques, budget).Solve(splitter.all()), budget);
  }

  // Joins the search with the fewest helpers, until it ends. False if the team stops.
  bool Help() {
    const base::MutexLock lock(mutex_);
    while (jobs_.empty() && !stopping_) changed_.Wait(mutex_);
    if (stopping_) return false;
    const auto job =
        std::ranges::min_element(jobs_, {}, [](const auto& entry) { return entry.second.helpers; });
    const size_t number = job->first;
    const Job joined = {.prepared = job->second.prepared, .helpers = ++job->second.helpers};
    mutex_.RunUnlocked([&] {
      SearchBudget budget(pool_, [&] { return stopping_ || done_[number]; });
      Splitter splitter(*joined.prepared->index);
      const ForcedMisses forced =
          Solver(splitter, joined.prepared->cliques, budget, joined.helpers).Solve(splitter.all());
      if (forced.proven() && !budget.stopped()) Finish(number, forced, budget);
    });
    // A helper that ran out of work has no result, and waits for the leader's.
    while (!done_[number] && !stopping_) changed_.Wait(mutex_);
    return true;
  }

  void Finish(size_t number, const ForcedMisses& forced, const SearchBudget& budget) {
    if (budget.stopped()) {
      if (!done_[number]) Stop(budget.status());
      return;
    }
    const base::MutexLock lock(mutex_);
    if (done_[number].exchange(true)) return;
    jobs_.erase(number);
    results_.emplace_back(number, forced);
    changed_.NotifyAll();
  }

  void Stop(const absl::Status& reason) {
    const base::MutexLock lock(mutex_);
    status_.Update(reason);
    stopping_ = true;
    changed_.NotifyAll();
  }

  std::span<const Problem> problems_;
  SearchPool& pool_;
  const int size_;
  std::atomic<size_t> next_job_ = 0;
  std::atomic<bool> out_of_memory_ = false;
  // Searches poll these two without the lock. They are set under it, so that no waiter misses that.
  std::atomic<bool> stopping_ = false;
  std::vector<std::atomic<bool>> done_;  // By problem.

  base::Mutex mutex_;
  std::map<size_t, Job> jobs_ ABSL_GUARDED_BY(mutex_);  // By problem.
  std::deque<std::pair<int, ForcedMisses>> results_ ABSL_GUARDED_BY(mutex_);
  absl::Status status_ ABSL_GUARDED_BY(mutex_);
  base::Condition changed_;
  std::vector<std::jthread> threads_;  // Last, so that they are joined first.
};

}  // namespace

absl::Status SolveAll(std::span<const Problem> problems, SearchPool& pool, int threads,
                      const base::Cancelled& cancelled,
                      const std::function<void(int, const ForcedMisses&)>& solved) {
  SolvingTeam team(problems, pool,
                   std::clamp(threads, 1, std::min(pool.limits.threads, kMaxSearchThreads)));
  for (size_t left = problems.size(); left > 0;) {
    if (cancelled()) return absl::CancelledError("the search was cancelled");
    ASSIGN_OR_RETURN(const auto result, team.Next());
    if (!result) continue;
    solved(result->first, result->second);
    --left;
  }
  return absl::OkStatus();
}

}  // namespace hangman::search
