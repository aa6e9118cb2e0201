#include "engine/search/honest/play_graph.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace hangman::search {
namespace {

// A best reply is also sought after each guess that has this much of the flow.
constexpr double kFlowWorthImproving = 0.005;

// About what the tickets of one position add up to.
constexpr int kTickets = 16'000;

}  // namespace

bool PlayGraph::AddBestReply(const Reply& reply) {
  ++replies_;
  Visit(splitter_.all(), misses_, reply);
  PutInOrder();
  return !limit_reached_;
}

int32_t PlayGraph::Visit(const Group& group, int misses, const Reply& reply) {
  if (group.size() <= misses || limit_reached_) return kSureWin;
  const uint64_t key = PositionKey(splitter_.index(), group.items, misses);
  const auto [entry, is_new] = numbers_.try_emplace(key, kSureWin);
  int32_t number = entry->second;
  if (!is_new && (number == kSureWin || nodes_[number].last_reply == replies_)) return number;

  const LeastLoss best = reply(group.items, misses);
  limit_reached_ = best.limit_reached;
  if (limit_reached_ || best.upper == 0) return kSureWin;
  if (is_new) {
    entry->second = number = static_cast<int32_t>(nodes_.size());
    nodes_.push_back({.key = key, .words = group.size()});
  }
  nodes_[number].last_reply = replies_;

  words::LetterSet letters = words::LetterSet::Of(best.letter);
  words::LetterSet known;
  for (const Edge& edge : nodes_[number].edges) {
    known.insert(edge.letter);
    if (edge.summed_flow > kFlowWorthImproving * total_importance_) letters.insert(edge.letter);
  }
  for (const words::Letter letter : letters) {
    absl::InlinedVector<int32_t, 12> children;
    std::span<const Item> lost;
    for (const Family& family : splitter_.Split(group, letter)) {
      if (misses == family.cost()) {
        lost = family.items;
      } else if (const int32_t child = Visit(family, misses - family.cost(), reply);
                 child != kSureWin) {
        children.push_back(child);
      }
    }
    if (known.contains(letter)) continue;
    ++guesses_;
    Attach(children, lost,
           nodes_[number].edges.emplace_back(
               Edge{.letter = letter, .share = known.empty() ? 1. : 0.}));
  }
  return number;
}

// Copying the edges too lets each step of regret matching read memory in order.
void PlayGraph::PutInOrder() {
  std::vector<Node> old = std::exchange(nodes_, {});
  std::vector<int32_t> order(old.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int32_t number) { return old[number].words; });
  const std::vector<int32_t> old_children = std::exchange(children_, {});
  const std::vector<Item> old_lost = std::exchange(lost_, {});
  nodes_.reserve(old.size());
  for (const int32_t number : order) {
    numbers_[old[number].key] = static_cast<int32_t>(nodes_.size());
    for (Edge& edge : nodes_.emplace_back(old[number]).edges) {
      absl::InlinedVector<int32_t, 12> children;
      for (int32_t i = edge.children_begin; i < edge.children_end; ++i)
        children.push_back(numbers_[old[old_children[i]].key]);
      Attach(children,
             std::span(old_lost).subspan(edge.lost_begin, edge.lost_end - edge.lost_begin), edge);
    }
  }
}

void PlayGraph::Attach(std::span<const int32_t> children, std::span<const Item> lost, Edge& edge) {
  edge.children_begin = static_cast<int32_t>(children_.size());
  edge.lost_begin = static_cast<int32_t>(lost_.size());
  children_.insert(children_.end(), children.begin(), children.end());
  lost_.insert(lost_.end(), lost.begin(), lost.end());
  edge.children_end = static_cast<int32_t>(children_.size());
  edge.lost_end = static_cast<int32_t>(lost_.size());
}

size_t PlayGraph::bytes() const {
  return (nodes_.capacity() * sizeof(Node)) + (guesses_ * sizeof(Edge)) +
         (numbers_.capacity() * sizeof(decltype(numbers_)::value_type)) +
         ((children_.capacity() + lost_.capacity()) * sizeof(Item));
}

std::vector<double> PlayGraph::Flow(auto divide) {
  std::vector<double> lost(splitter_.index().size());
  std::vector<double> flows(nodes_.size());
  flows.back() = 1;
  for (size_t number = nodes_.size(); number-- > 0;) {
    if (flows[number] == 0) continue;
    const Shares shares = divide(nodes_[number], flows[number]);
    for (size_t e = 0; e < shares.size(); ++e) {
      const Edge& edge = nodes_[number].edges[e];
      const double flow = flows[number] * shares[e];
      if (flow == 0) continue;
      for (int32_t i = edge.children_begin; i < edge.children_end; ++i) flows[children_[i]] += flow;
      for (int32_t i = edge.lost_begin; i < edge.lost_end; ++i) lost[lost_[i]] += flow;
    }
  }
  return lost;
}

std::vector<double> PlayGraph::Improve(std::span<const double> mix, double importance) {
  std::vector<double> losses(nodes_.size());
  std::array<double, words::kMaxLetters> after{};
  for (size_t number = 0; number < nodes_.size(); ++number) {
    std::vector<Edge>& edges = nodes_[number].edges;
    double loss = 0;
    for (size_t e = 0; e < edges.size(); ++e) {
      const Edge& edge = edges[e];
      double sum = 0;
      for (int32_t i = edge.children_begin; i < edge.children_end; ++i) sum += losses[children_[i]];
      for (int32_t i = edge.lost_begin; i < edge.lost_end; ++i) sum += mix[lost_[i]];
      after[e] = sum;
      loss += edge.share * sum;
    }
    losses[number] = loss;
    if (edges.size() == 1) continue;
    double total = 0;
    for (size_t e = 0; e < edges.size(); ++e) {
      edges[e].regret = std::max(edges[e].regret + loss - after[e], 0.);
      total += edges[e].regret;
    }
    for (size_t e = 0; e < edges.size() && total > 0; ++e) edges[e].share = edges[e].regret / total;
  }
  total_importance_ += importance;
  return Flow([&](Node& node, double flow) {
    Shares shares;
    for (Edge& edge : node.edges) {
      edge.summed_flow += importance * flow * edge.share;
      shares.push_back(edge.share);
    }
    return shares;
  });
}

void PlayGraph::ForgetAverage() {
  total_importance_ = 0;
  for (Node& node : nodes_) {
    for (Edge& edge : node.edges) edge.summed_flow = 0;
  }
}

std::vector<double> PlayGraph::WriteAverage(double least_flow, Solution& solution) {
  solution.guesses.clear();
  return Flow([&](Node& node, double /*flow*/) {
    double total = 0;
    for (const Edge& edge : node.edges) total += edge.summed_flow;
    const Edge* most = &*std::ranges::max_element(node.edges, {}, &Edge::summed_flow);
    Shares shares;
    Solution::Letters& letters = solution.guesses[node.key];
    for (const Edge& edge : node.edges) {
      const bool kept = edge.summed_flow > least_flow * total_importance_;
      const int tickets = kept ? static_cast<int>(std::lround(edge.summed_flow / total * kTickets))
                               : static_cast<int>(&edge == most);
      if (tickets > 0) letters.push_back({edge.letter, tickets});
      shares.push_back(tickets);
    }
    for (double& share : shares) share /= TotalTickets(letters);
    return shares;
  });
}

}  // namespace hangman::search
