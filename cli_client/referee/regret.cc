#include "cli_client/referee/regret.h"

#include <algorithm>

#include "engine/base/status_macros.h"
#include "engine/rules/candidates.h"
#include "runtime/rpc/positions.h"

namespace hangman::referee {
namespace {

// About 100 MB.
constexpr size_t kMostKnown = 900'000;

}  // namespace

absl::StatusOr<PricedGame> MovePricer::Price(const GameResult& result) {
  ASSIGN_OR_RETURN(const std::vector<rules::Position> positions,
                   rpc::ReplayGame(dictionary_.alphabet(), result.scheduled.length, misses_,
                                   rpc::MovesThatGave(result.pattern, result.guessed)));
  const words::WordView letters = positions.back().guessed_in_order();
  PricedGame game;
  auto penalty = result.penalties.begin();
  for (int turn = 0; const rules::Position& position : positions) {
    int left = position.misses_left() - static_cast<int>(penalty - result.penalties.begin());
    for (; penalty != result.penalties.end() && *penalty == turn; ++penalty, --left)
      RETURN_IF_ERROR(AddMove(position, left, std::nullopt, left - 1, game));
    if (turn < std::ssize(letters)) {
      RETURN_IF_ERROR(AddMove(position, left, letters[turn], left, game));
    } else if (result.forfeited() && result.loser == api::Side::kGuesser) {
      RETURN_IF_ERROR(AddMove(position, left, std::nullopt, 0, game));
    }
    ++turn;
  }
  return game;
}

absl::Status MovePricer::AddMove(const rules::Position& position, int misses_left,
                                 std::optional<words::Letter> letter, int misses_after,
                                 PricedGame& game) {
  ASSIGN_OR_RETURN(const auto best, ChanceAt(position, misses_left, std::nullopt));
  if (!best || letter == best->letter) {
    game.estimated_moves += best && !best->exact ? 1 : 0;
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(const auto after, ChanceAt(position, misses_after, letter));
  if (!after) return absl::OkStatus();
  game.estimated_moves += best->exact && after->exact ? 0 : 1;
  const double regret = best->at_least - after->at_least;
  if (regret <= 0) return absl::OkStatus();

  const words::Alphabet& alphabet = position.alphabet();
  game.regret += regret;
  game.mistakes.push_back(
      {.pattern = position.pattern(),
       .missed = alphabet.Spell(position.missed()),
       .misses_left = misses_left,
       .letter = letter ? alphabet.Spell(*letter) : "",
       .better = alphabet.Spell(best->letter),
       .candidates = rules::Candidates(dictionary_.words(position.length()), position).size(),
       .regret = regret});
  return absl::OkStatus();
}

absl::StatusOr<std::optional<search::WinChance>> MovePricer::ChanceAt(
    const rules::Position& position, int misses_left, std::optional<words::Letter> letter) {
  if (misses_left == 0) return search::WinChance{.exact = true};
  Question question = {position.pattern(), position.missed().bits(), misses_left, letter};
  if (const auto found = known_.find(question); found != known_.end()) return found->second;

  const rules::Candidates candidates(dictionary_.words(position.length()), position);
  search::SearchBudget budget(pool_);
  std::optional<search::WinChance> chance;
  if (const auto chances =
          search::WinChances::Of(candidates, picking_, budget, {.threads = pool_.limits.threads})) {
    chance = letter ? chances->AfterLetter(*letter, misses_left) : chances->Best(misses_left);
  } else if (!candidates.empty()) {
    chance.emplace();  // There is no memory for a search, or no word that the chooser would pick.
  }
  RETURN_IF_ERROR(budget.status());
  if (known_.size() == kMostKnown) known_.clear();
  return known_[std::move(question)] = chance;
}

}  // namespace hangman::referee
