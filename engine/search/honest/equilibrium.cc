#include "engine/search/honest/equilibrium.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "absl/time/clock.h"
#include "engine/search/honest/play_graph.h"

namespace hangman::search {
namespace {

constexpr int kMostRounds = 200;
// Of regret matching. Later rounds need more, as they must be more exact.
constexpr int kStepsInFirstRound = 80;
constexpr int kMoreStepsEachRound = 5;
// A round that adds no guess can gain only by more steps, so it takes twice as many, up to this.
constexpr int kMostSteps = 50'000;

constexpr double kTicketsOfMix = 1e6;
// A word that is picked less often is left out of the mix.
constexpr double kLeastPicked = 1e-5;
// The guesses that are left out of a solution may cost about a tenth of the gap, if each has at
// most this part of it.
constexpr double kFlowPerGap = 1e-3;

// A reply also heeds the words outside the mix, with this part of the present gap shared among
// them.
constexpr double kWeightForAll = 0.1;
// In sets of more words than this, it heeds only those of them that are lost nearly as often as the
// picked ones.
constexpr int kMostHeededInFull = 60;
constexpr double kNearlyAsOften = 0.8;

class EquilibriumSearch {
 public:
  EquilibriumSearch(const WordIndex& index, int misses, SearchBudget& budget,
                    const Allowance& allowance)
      : index_(index),
        misses_(misses),
        budget_(budget),
        allowance_(allowance),
        graph_(index, misses),
        mix_(index.size(), 1.0 / index.size()),
        average_mix_(mix_),
        regrets_(index.size()),
        lost_(index.size(), 1) {}

  Equilibrium Run(double wanted_gap, const std::function<void(const Solution&)>& progress) {
    int steps = kStepsInFirstRound;
    for (int round = 0; gap() > wanted_gap && !budget_.stopped(); ++round) {
      if (round == kMostRounds) return Stopped(Limit::kRounds);
      if (2 * graph_.bytes() > static_cast<size_t>(budget_.pool().memory.capacity()))
        return Stopped(Limit::kMemory);
      const int64_t guesses = graph_.guesses();
      if (!AddBestReply()) return Stopped(allowance_.LimitReached());
      if (graph_.empty()) return {.solution = {.win_low = 1, .win_high = 1}, .playable = true};
      if (graph_.guesses() == guesses) steps = std::min(2 * steps, kMostSteps);
      if (!MatchRegrets(steps + (round * kMoreStepsEachRound))) return Stopped(Limit::kTime);
      BoundFromBelow(wanted_gap * kFlowPerGap);
      BoundFromAbove();
      best_.playable = true;
      if (progress) progress(best_.solution);
    }
    return std::move(best_);
  }

 private:
  double gap() const { return best_.solution.win_high - best_.solution.win_low; }

  Equilibrium Stopped(Limit limit) {
    best_.limit = limit;
    return std::move(best_);
  }

  // The replies only propose guesses. No bound rests on them, so they may heed fewer words to save
  // time.
  bool AddBestReply() {
    std::vector<Weight> all(index_.size());
    std::vector<Weight> near(index_.size());
    for (Item item = 0; item < index_.size(); ++item) {
      all[item] =
          1 + std::llround(1e9 * (average_mix_[item] + (kWeightForAll * gap() / index_.size())));
      const bool heeded = average_mix_[item] >= kLeastPicked ||
                          lost_[item] >= kNearlyAsOften * (1 - best_.solution.win_high);
      near[item] = heeded ? all[item] : 0;
    }
    LossSolver quick(index_, near, budget_, allowance_);
    LossSolver thorough(index_, all, budget_, allowance_);
    return graph_.AddBestReply([&](std::span<const Item> items, int misses) {
      const LeastLoss reply =
          items.size() > kMostHeededInFull ? quick.Solve(items, misses) : LeastLoss();
      return reply.upper > 0 || reply.limit_reached ? reply : thorough.Solve(items, misses);
    });
  }

  // The two sides take turns, and later steps count for more. False if it must stop.
  bool MatchRegrets(int steps) {
    graph_.ForgetAverage();
    std::ranges::fill(average_mix_, 0);
    const double total_importance = steps * (steps + 1.0) / 2;
    for (int step = 1; step <= steps; ++step) {
      if (!budget_.Spend(graph_.guesses() + index_.size()) || absl::Now() > allowance_.deadline)
        return false;
      const std::vector<double> lost = graph_.Improve(mix_, step);
      const double loss = std::inner_product(mix_.begin(), mix_.end(), lost.begin(), 0.0);
      double total = 0;
      for (Item item = 0; item < index_.size(); ++item) {
        average_mix_[item] += mix_[item] * step / total_importance;
        regrets_[item] = std::max(regrets_[item] + lost[item] - loss, 0.0);
        total += regrets_[item];
      }
      for (Item item = 0; item < index_.size() && total > 0; ++item)
        mix_[item] = regrets_[item] / total;
    }
    return true;
  }

  // The chooser's best reply to a guesser is the word that it loses most often.
  void BoundFromBelow(double least_flow) {
    Solution average;
    lost_ = graph_.WriteAverage(least_flow, average);
    const double low = std::max(1 - std::ranges::max(lost_), 0.0);
    if (low < best_.solution.win_low) return;
    best_.solution.win_low = low;
    best_.solution.guesses = std::move(average.guesses);
  }

  void BoundFromAbove() {
    std::vector<Weight> weights(index_.size());
    std::vector<Chance<words::WordId>> picks;
    for (Item item = 0; item < index_.size(); ++item) {
      if (average_mix_[item] < std::min(kLeastPicked, 0.5 / index_.size())) continue;
      picks.push_back(
          {index_.id(item), static_cast<int>(std::ceil(average_mix_[item] * kTicketsOfMix))});
      weights[item] = picks.back().tickets;
    }
    const LeastLoss reply =
        LossSolver(index_, weights, budget_, allowance_).Solve(index_.All(), misses_);
    const double high = 1 - (static_cast<double>(reply.lower) / TotalTickets(picks));
    if (high > best_.solution.win_high) return;
    best_.solution.win_high =
        std::max(high, best_.solution.win_low);  // They cross only by rounding.
    best_.solution.picks = std::move(picks);
  }

  const WordIndex& index_;
  int misses_;
  SearchBudget& budget_;
  Allowance allowance_;
  PlayGraph graph_;
  // These are by item.
  std::vector<double> mix_;
  std::vector<double> average_mix_;
  std::vector<double> regrets_;
  std::vector<double> lost_;  // By the last average strategy.
  Equilibrium best_;
};

}  // namespace

Equilibrium FindEquilibrium(const WordIndex& index, int misses, double gap, SearchBudget& budget,
                            const Allowance& allowance,
                            const std::function<void(const Solution&)>& progress) {
  return EquilibriumSearch(index, misses, budget, allowance).Run(gap, progress);
}

}  // namespace hangman::search
