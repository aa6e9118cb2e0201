#include "guesser_service/win_chances.h"

#include <algorithm>

#include "engine/base/status_macros.h"
#include "engine/search/honest/win_chances.h"
#include "guesser_service/honest_solving.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::guesser_service {
namespace {

constexpr int kLettersPriced = 5;
// About what a lower bound for each of those letters takes, when no step is left for a search.
constexpr int64_t kStepsToPlayOutWord = 50;
// About two seconds.
constexpr int64_t kStepsForMove = 60'000'000;

v1::WinChance ChanceToWire(const search::WinChance& chance) {
  v1::WinChance message;
  message.set_at_least(chance.at_least);
  message.set_exact(chance.exact);
  return message;
}

absl::StatusOr<search::WinChance> ChanceAfterMove(const rules::Position& position,
                                                  const v1::Move& move,
                                                  search::WinChances& chances) {
  ASSIGN_OR_RETURN(const words::Word guess,
                   position.alphabet().ReadLetters(move.has_word() ? move.word() : move.letter()));
  return move.has_word() ? chances.AfterWord(guess, position.misses_left())
                         : chances.AfterLetter(guess.front(), position.misses_left());
}

}  // namespace

absl::Status PriceLetters(const rules::Position& position, const rules::Candidates& candidates,
                          int64_t steps, search::SearchBudget& budget,
                          v1::GetGuessResponse& response) {
  if (steps < kStepsToPlayOutWord * candidates.size()) return absl::OkStatus();
  const auto chances = search::WinChances::Of(candidates, search::Picking::kByWeight, budget,
                                              {.threads = budget.limits().threads, .work = steps});
  for (int priced = 0; v1::GetGuessResponse::RankedLetter & ranked : *response.mutable_letters()) {
    if (chances == nullptr || ranked.words() == 0 || ++priced > kLettersPriced) continue;
    ASSIGN_OR_RETURN(const words::Letter letter, position.alphabet().ReadLetter(ranked.letter()));
    *ranked.mutable_win_chance() =
        ChanceToWire(chances->AfterLetter(letter, position.misses_left()));
  }
  return budget.status();
}

absl::Status PriceMoves(const word_files::NamedDictionary& list,
                        const v1::ReviewGameRequest& request,
                        std::span<const rules::Position> positions, search::SearchBudget& budget,
                        v1::ReviewGameResponse& review) {
  const std::optional<search::Picking> picking = PickingOf(request.against());
  if (picking == search::Picking::kByEquilibrium)
    return absl::InvalidArgumentError("a game is reviewed against random or familiar");
  // The rest of the review holds without the weights.
  if (!picking || (picking == search::Picking::kByWeight &&
                   !rpc::HasAskedWeights(request.dictionary(), list.weights_fingerprint))) {
    return absl::OkStatus();
  }
  const int64_t asked = request.win_chance_steps();
  const int64_t steps = asked > 0 ? std::min(asked, kStepsForMove) : kStepsForMove;
  // The last positions come first. They are quick, and help with those before them.
  for (int i = request.moves_size(); i >= 0; --i) {
    const rules::Position& position = positions[i];
    if (position.outcome() != rules::Outcome::kPlaying) continue;
    const rules::Candidates candidates(list.dictionary.words(position.length()), position);
    const auto chances = search::WinChances::Of(
        candidates, *picking, budget, {.threads = budget.limits().threads, .work = steps});
    if (chances == nullptr) continue;
    v1::ReviewGameResponse::Step& step = *review.mutable_steps(i);
    search::WinChance best = chances->Best(position.misses_left());
    if (i < request.moves_size()) {
      ASSIGN_OR_RETURN(const search::WinChance after,
                       ChanceAfterMove(position, request.moves(i), *chances));
      *step.mutable_win_chance_after_move() = ChanceToWire(after);
      if (!best.exact && after.at_least > best.at_least) {
        best = {.at_least = after.at_least,
                .letter = request.moves(i).has_word() ? best.letter : after.letter};
      }
    }
    *step.mutable_win_chance() = ChanceToWire(best);
    step.set_optimal_letter(position.alphabet().Spell(best.letter));
  }
  return budget.status();
}

}  // namespace hangman::guesser_service
