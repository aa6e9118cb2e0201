#include "engine/search/solve_all.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "engine/status_macros.h"

namespace hangman {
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
      : problems_(problems), pool_(pool), jobs_(problems.size()), threads_(threads) {
    for (std::jthread& thread : threads_) thread = std::jthread([this] { Work(); });
  }
  SolvingTeam(const SolvingTeam&) = delete;
  SolvingTeam& operator=(const SolvingTeam&) = delete;
  ~SolvingTeam() { Stop(absl::CancelledError()); }

  // Waits briefly for a result.
  absl::StatusOr<std::optional<std::pair<int, ForcedMisses>>> Next() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::milliseconds(10),
                      [&] { return !results_.empty() || stopping_; });
    if (!status_.ok()) return status_;
    if (results_.empty()) return std::nullopt;
    const auto result = results_.front();
    results_.pop_front();
    return result;
  }

 private:
  struct Job {
    std::atomic<bool> done = false;
    std::shared_ptr<const Prepared> prepared;  // While it is being searched.
    int helpers = 0;
  };

  void Work() {
    for (size_t number = 0; (number = next_job_++) < jobs_.size() && !stopping_;) Lead(number);
    while (Help()) {
    }
  }

  void Lead(size_t number) {
    SearchBudget budget(pool_, [&] { return stopping_ || jobs_[number].done; });
    const Problem& problem = problems_[number];
    auto index = WordIndex::Build(problem.candidates, budget, static_cast<int>(threads_.size()));
    if (index == nullptr) {
      Finish(number, TrivialBounds(problem.candidates, problem.unguessed), budget);
      return;
    }
    const auto prepared = std::make_shared<const Prepared>(std::move(index));
    {
      const std::lock_guard lock(mutex_);
      jobs_[number].prepared = prepared;
    }
    changed_.notify_all();
    Splitter splitter(*prepared->index);
    Finish(number, Solver(splitter, prepared->cliques, budget).Solve(splitter.all()), budget);
  }

  // Joins the search with the fewest helpers, until it ends. False if the team stops.
  bool Help() {
    std::unique_lock lock(mutex_);
    Job* job = nullptr;
    changed_.wait(lock, [&] {
      for (Job& other : jobs_) {
        if (other.prepared && (job == nullptr || other.helpers < job->helpers)) job = &other;
      }
      return job != nullptr || stopping_;
    });
    if (stopping_) return false;
    const std::shared_ptr<const Prepared> prepared = job->prepared;
    const int helper = ++job->helpers;
    lock.unlock();
    {
      SearchBudget budget(pool_, [&] { return stopping_ || job->done; });
      Splitter splitter(*prepared->index);
      const ForcedMisses forced =
          Solver(splitter, prepared->cliques, budget, helper).Solve(splitter.all());
      if (forced.proven() && !budget.stopped()) Finish(job - jobs_.data(), forced, budget);
    }
    // It may have run out of work first, and then the leader has the last word.
    lock.lock();
    changed_.wait(lock, [&] { return job->done || stopping_; });
    return true;
  }

  void Finish(size_t number, const ForcedMisses& forced, const SearchBudget& budget) {
    if (budget.stopped()) {
      if (!jobs_[number].done) Stop(budget.status());
      return;
    }
    const std::lock_guard lock(mutex_);
    if (jobs_[number].done.exchange(true)) return;
    jobs_[number].prepared.reset();
    results_.emplace_back(number, forced);
    changed_.notify_all();
  }

  void Stop(const absl::Status& reason) {
    const std::lock_guard lock(mutex_);
    status_.Update(reason);
    stopping_ = true;
    changed_.notify_all();
  }

  std::span<const Problem> problems_;
  SearchPool& pool_;
  std::atomic<size_t> next_job_ = 0;
  std::atomic<bool> stopping_ = false;

  std::mutex mutex_;  // Guards the three below, and every write to a job's or the team's flag.
  std::vector<Job> jobs_;
  std::deque<std::pair<int, ForcedMisses>> results_;
  absl::Status status_;
  std::condition_variable changed_;

  std::vector<std::jthread> threads_;  // Last, so that they are joined first.
};

}  // namespace

absl::Status SolveAll(std::span<const Problem> problems, SearchPool& pool, int threads,
                      const Cancelled& cancelled,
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

}  // namespace hangman
