#include "guesser_service/honest_solving.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/time/clock.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/search/honest/equilibrium.h"
#include "engine/search/honest/win_chances.h"
#include "engine/words/offensive.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/solution_files/solution_file.h"

namespace hangman::guesser_service {
namespace {

// Well within gRPC's 4 MB.
constexpr size_t kBytesInMessage = 1 << 20;
constexpr int kPicksInMessage = 5'000;

// A loss is called proven only if rounding can have changed it by less than this part.
constexpr double kMostRounding = 1e-4;

absl::Status CheckHonestRequest(const v1::SolveRequest& request, int misses) {
  if (misses < 1) {
    return base::Error(base::Reason::kValueOutOfRange, "the number of misses must be 1 or more",
                       {{"field", "misses"}, {"least", 1}});
  }
  if (request.has_gap() &&
      (std::isnan(request.gap()) || request.gap() < search::kLeastGap || request.gap() > 1)) {
    return base::Error(base::Reason::kValueOutOfRange, "the gap is from 0.0001 to 1",
                       {{"field", "gap"}, {"least", search::kLeastGap}, {"most", 1}});
  }
  if (request.has_time_limit_seconds() && !(request.time_limit_seconds() > 0)) {
    return base::Error(base::Reason::kValueOutOfRange, "the time limit must be above zero",
                       {{"field", "time_limit_seconds"}});
  }
  if (request.has_position() && request.with_solution_file()) {
    return absl::InvalidArgumentError("a solution file holds openings, not a position");
  }
  return absl::OkStatus();
}

// Solves one problem. Its two searches return the solution, if it can be played.
class ProblemSolver {
 public:
  ProblemSolver(const words::Dictionary& dictionary, const v1::SolveRequest& request,
                const search::Problem& problem, int misses, search::SearchBudget& budget,
                const std::function<void(const v1::SolveResponse&)>& send)
      : dictionary_(dictionary),
        request_(request),
        problem_(problem),
        misses_(misses),
        budget_(budget),
        send_(send) {
    allowance_.threads =
        std::min(request.threads() > 0 ? request.threads() : search::kMaxSearchThreads,
                 budget.limits().threads);
    if (request.has_time_limit_seconds())
      allowance_.deadline = absl::Now() + absl::Seconds(request.time_limit_seconds());
    solved_.set_length(problem.candidates.table().length());
    solved_.set_words(problem.candidates.size());
  }

  std::optional<search::Solution> FindLeastLoss(search::Picking picking) {
    const search::WeightScale scale(problem_.candidates, picking);
    search::Weight total = 0;
    for (const words::WordId id : problem_.candidates.words().ids()) total += scale.Of(id);
    const auto chances = search::WinChances::Of(problem_.candidates, picking, budget_, allowance_);
    const search::LeastLoss loss =
        chances != nullptr
            ? chances->Loss(misses_)
            : search::LeastLoss{
                  .upper = total,
                  .letter = search::TrivialBounds(problem_.candidates, problem_.unguessed).letter};
    v1::LeastLoss& message = *solved_.mutable_least_loss();
    // Weights that are very far apart can leave the loss with only a few right digits.
    const double error =
        scale.error() > kMostRounding * scale.Unscaled(loss.upper) && loss.upper > 0 ? scale.error()
                                                                                     : 0;
    message.set_lower_bound(std::max(scale.Unscaled(loss.lower) - error, 0.0));
    message.set_upper_bound(scale.Unscaled(loss.upper) + error);
    message.set_proven(loss.proven() && error == 0);
    if (error > 0) solved_.add_limits(v1::SEARCH_LIMIT_DIGITS);
    message.set_letter(dictionary_.alphabet().Spell(loss.letter));
    message.set_total(scale.Unscaled(total));

    const bool writes = request_.with_solution_file() && chances != nullptr;
    std::optional<search::Solution> solution =
        writes ? chances->WriteSolution(misses_) : std::nullopt;
    if (!loss.proven() || (writes && !solution)) {
      AddLimit(chances == nullptr ? search::Limit::kMemory : allowance_.LimitReached(),
               budget_.pool(), solved_);
    }
    return solution;
  }

  std::optional<search::Solution> FindEquilibrium() {
    search::Equilibrium found = {.limit = search::Limit::kMemory};
    if (const auto index =
            search::IndexForLosses(problem_.candidates, budget_, allowance_.threads)) {
      found = search::FindEquilibrium(*index, misses_,
                                      request_.has_gap() ? request_.gap() : search::kUsualGap,
                                      budget_, allowance_, [&](const search::Solution& so_far) {
                                        SetBounds(so_far);
                                        SendPart();
                                      });
    }
    if (budget_.stopped()) return std::nullopt;
    SetBounds(found.solution);
    AddPicks(found.solution.picks);
    if (found.limit) AddLimit(*found.limit, budget_.pool(), solved_);
    return found.playable ? std::optional(std::move(found.solution)) : std::nullopt;
  }

  void SendResult() { send_(solved_); }

 private:
  void SetBounds(const search::Solution& solution) {
    solved_.mutable_equilibrium()->set_win_rate_low(solution.win_low);
    solved_.mutable_equilibrium()->set_win_rate_high(solution.win_high);
  }

  void AddPicks(std::vector<search::Chance<words::WordId>> picks) {
    if (picks.empty()) {
      for (const words::WordId id : problem_.candidates.words().ids()) picks.push_back({id, 1});
    }
    const double total = search::TotalTickets(picks);
    std::ranges::stable_sort(picks, std::greater(), &search::Chance<words::WordId>::tickets);
    for (const auto& [id, tickets] : picks) {
      if (solved_.equilibrium().picks_size() == kPicksInMessage) SendPart();
      v1::Equilibrium::Pick& pick = *solved_.mutable_equilibrium()->add_picks();
      pick.set_word(dictionary_.Spelling(problem_.candidates.table().word(id)));
      pick.set_safe_word(words::Masked(pick.word()));
      pick.set_chance(tickets / total);
    }
  }

  void SendPart() {
    solved_.set_partial(true);
    send_(solved_);
    solved_.set_partial(false);
    solved_.mutable_equilibrium()->clear_picks();
  }

  const words::Dictionary& dictionary_;
  const v1::SolveRequest& request_;
  const search::Problem& problem_;
  int misses_;
  search::SearchBudget& budget_;
  const std::function<void(const v1::SolveResponse&)>& send_;
  search::Allowance allowance_;
  v1::SolveResponse solved_;
};

}  // namespace

std::optional<search::Picking> PickingOf(v1::Opponent opponent) {
  if (opponent == v1::OPPONENT_RANDOM) return search::Picking::kEvenly;
  if (opponent == v1::OPPONENT_FAMILIAR) return search::Picking::kByWeight;
  if (opponent == v1::OPPONENT_NASH) return search::Picking::kByEquilibrium;
  return std::nullopt;
}

void AddLimit(search::Limit limit, search::SearchPool& pool, v1::SolveResponse& solved) {
  constexpr std::array kOnWire = {v1::SEARCH_LIMIT_WORK, v1::SEARCH_LIMIT_MEMORY,
                                  v1::SEARCH_LIMIT_TIME, v1::SEARCH_LIMIT_ROUNDS};
  if (limit != search::Limit::kMemory && pool.memo.answers().full())
    solved.add_limits(v1::SEARCH_LIMIT_MEMORY);
  solved.add_limits(kOnWire[static_cast<int>(limit)]);
}

absl::Status SolveHonestly(const word_files::NamedDictionary& list, const v1::SolveRequest& request,
                           search::Picking picking, std::span<const search::Problem> problems,
                           search::SearchBudget& budget,
                           const std::function<void(const v1::SolveResponse&)>& send) {
  const int opening_misses = request.has_misses() ? request.misses() : rules::kDefaultMisses;
  const int misses = request.has_position() ? request.position().misses_left() : opening_misses;
  RETURN_IF_ERROR(CheckHonestRequest(request, misses));
  if (picking == search::Picking::kByWeight)
    RETURN_IF_ERROR(rpc::CheckWeights(request.dictionary(), list.weights_fingerprint, "familiar"));

  auto file = solution_files::SolutionFile::For(list, picking, misses);
  for (const search::Problem& problem : problems) {
    ProblemSolver solver(list.dictionary, request, problem, misses, budget, send);
    std::optional<search::Solution> solution = picking == search::Picking::kByEquilibrium
                                                   ? solver.FindEquilibrium()
                                                   : solver.FindLeastLoss(picking);
    RETURN_IF_ERROR(budget.status());
    solver.SendResult();
    if (solution && request.with_solution_file()) {
      file.lengths[problem.candidates.table().length()] =
          std::make_shared<const search::Solution>(*std::move(solution));
    }
  }
  const std::string bytes = file.lengths.empty() ? "" : file.Bytes();
  for (size_t start = 0; start < bytes.size(); start += kBytesInMessage) {
    v1::SolveResponse part;
    part.set_solution_file(bytes.substr(start, kBytesInMessage));
    send(part);
  }
  return absl::OkStatus();
}

}  // namespace hangman::guesser_service
