// The game restricted to the guesses that best replies have made, which is small enough to solve by
// regret matching.
//
// Every way to reach a position is as likely for each of its candidates. So the guesser's strategy
// is a flow through the positions, and a word is lost as often as the flow ends in a last miss that
// leaves it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "engine/search/honest/loss_solver.h"
#include "engine/search/honest/solution.h"
#include "engine/search/splitter.h"

namespace hangman::search {

class PlayGraph {
 public:
  using Reply = std::function<LeastLoss(std::span<const Item> items, int misses)>;

  PlayGraph(const WordIndex& index, int misses) : splitter_(index), misses_(misses) {}

  // Adds the letters of `reply`: from the opening on, and from each position that much of the flow
  // reaches. It must lose nothing only where no word need be lost. False if it reached a limit,
  // after which the graph is of no use.
  bool AddBestReply(const Reply& reply);

  // Whether the guesser can win every word, so that there is nothing to mix.
  bool empty() const { return nodes_.empty(); }
  int64_t guesses() const { return guesses_; }
  size_t bytes() const;

  // One step of regret matching against a mix of the items. It counts in the average with
  // `importance`. Returns each item's chance of being lost by the new strategy.
  std::vector<double> Improve(std::span<const double> mix, double importance);
  void ForgetAverage();

  // Puts the average strategy in `solution`, without the guesses that have less than `least_flow`.
  // Returns each item's chance of being lost by exactly that strategy.
  std::vector<double> WriteAverage(double least_flow, Solution& solution);

 private:
  static constexpr int32_t kSureWin = -1;
  using Shares = absl::InlinedVector<double, 8>;

  struct Edge {
    words::Letter letter;
    // Stretches of children_ and of lost_.
    int32_t children_begin = 0;
    int32_t children_end = 0;
    int32_t lost_begin = 0;
    int32_t lost_end = 0;
    double regret = 0;
    double share = 0;  // Of its node's flow.
    double summed_flow = 0;
  };

  struct Node {
    uint64_t key;
    int words;
    std::vector<Edge> edges;
    int last_reply = 0;  // The number of the last best reply that came here.
  };

  int32_t Visit(const Group& group, int misses, const Reply& reply);
  void Attach(std::span<const int32_t> children, std::span<const Item> lost, Edge& edge);
  void PutInOrder();
  // Sends a flow of 1 from the opening, and returns how much of it loses each item. `divide` takes
  // a node and its flow, and gives the Shares of its edges.
  std::vector<double> Flow(auto divide);

  Splitter splitter_;
  int misses_;
  std::vector<Node> nodes_;  // Children before their parents, so the opening is last.
  absl::flat_hash_map<uint64_t, int32_t> numbers_;  // By PositionKey.
  std::vector<int32_t> children_;
  std::vector<Item> lost_;
  double total_importance_ = 0;
  int64_t guesses_ = 0;
  int replies_ = 0;
  bool limit_reached_ = false;
};

}  // namespace hangman::search
