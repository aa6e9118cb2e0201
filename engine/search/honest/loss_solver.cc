#include "engine/search/honest/loss_solver.h"

#include <algorithm>
#include <new>
#include <thread>
#include <vector>

#include "engine/base/threads.h"

namespace hangman::search {
namespace {

// For fewer words, starting a thread takes longer than it saves.
constexpr int kSmallestWithHelpers = 1000;

// After the search has given up, the best guess is sought among this many.
constexpr int kLettersPlayedOut = 3;

}  // namespace

LossSolver::LossSolver(const WordIndex& index, std::span<const Weight> weights,
                       SearchBudget& budget, const Allowance& allowance)
    : weighted_(index, weights),
      budget_(budget),
      allowance_(allowance),
      search_(weighted_, budget,
              std::min(allowance.work.value_or(budget.limits().work), budget.limits().work),
              allowance.deadline) {}

template <typename Ask>
Weight LossSolver::Together(const Survey& set, int misses, Ask ask) {
  std::vector<std::jthread> helpers;
  if (set.all.size() >= kSmallestWithHelpers && !search_.gave_up() && !search_.Settled(misses)) {
    const auto help = [&, items = std::vector(set.items().begin(), set.items().end())](
                          const std::stop_token& stop, int /*number*/) {
      try {
        SearchBudget budget(budget_.pool(), [&] { return stop.stop_requested(); });
        LossSearch search(weighted_, budget, budget.limits().work, allowance_.deadline);
        search.Start(items);
        ask(search);                     // Its results reach the others through the memo.
      } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the leader goes on alone.
      }
    };
    helpers = base::StartThreads(
        std::min({allowance_.threads, budget_.limits().threads, kMaxSearchThreads}) - 1, help);
  }
  const Weight lost = ask(search_);
  for (std::jthread& helper : helpers) helper.request_stop();
  return lost;
}

LeastLoss LossSolver::Solve(std::span<const Item> items, int misses) {
  const Survey& set = search_.Start(items);
  if (set.all.size() < 2) {
    return {.letter =
                weighted_.index.letters(set.items().empty() ? items.front() : set.items().front())
                    .front()};
  }
  const Weight least =
      Together(set, misses, [misses](LossSearch& search) { return search.Lost(misses); });
  for (words::LetterSet left = set.splitting; !left.empty() && !search_.gave_up();) {
    const words::Letter letter = set.Likeliest(left);
    if (search_.LostAfter(letter, misses, least + 1) <= least && !search_.gave_up()) {
      return {.lower = least, .upper = least, .letter = letter};
    }
    left.erase(letter);
  }

  LeastLoss bounds = {.lower = least, .upper = LossSearch::kNoLimit, .limit_reached = true};
  for (words::LetterSet left = set.splitting;
       !left.empty() && (set.splitting - left).size() < kLettersPlayedOut;) {
    const words::Letter letter = set.Likeliest(left);
    if (const Weight lost = search_.LostQuicklyAfter(letter, misses); lost < bounds.upper) {
      bounds.upper = lost;
      bounds.letter = letter;
    }
    left.erase(letter);
  }
  return bounds;
}

LeastLoss LossSolver::SolveAfter(std::span<const Item> items, words::Letter letter, int misses) {
  const Survey& set = search_.Start(items);
  LeastLoss loss;
  if (set.splitting.contains(letter)) {
    loss.lower = Together(set, misses, [=](LossSearch& search) {
      return search.LostAfter(letter, misses, LossSearch::kNoLimit);
    });
    loss.limit_reached = search_.gave_up();
    loss.upper = loss.limit_reached ? search_.LostQuicklyAfter(letter, misses) : loss.lower;
  } else if (!set.items().empty()) {
    const int left =
        weighted_.index.letters(set.items().front()).contains(letter) ? misses : misses - 1;
    loss = left > 0 ? Solve(items, left)
                    : LeastLoss{.lower = set.all.weight(), .upper = set.all.weight()};
  }
  loss.letter = letter;
  return loss;
}

std::unique_ptr<const WordIndex> IndexForLosses(const rules::Candidates& candidates,
                                                SearchBudget& budget, int threads) {
  if (candidates.size() > WeightedIndex::kMostWords) return nullptr;
  // A thread's surveys of nested sets take about as much as this many of the other searches.
  const int scratch = 1 + (candidates.table().length() / 2);
  return WordIndex::Build(candidates, budget, (threads + 1) * scratch);
}

}  // namespace hangman::search
