#include "guesser_service/review.h"

#include <span>
#include <vector>

#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "engine/strategies/review.h"
#include "engine/words/offensive.h"
#include "guesser_service/review_summary.h"
#include "guesser_service/solving.h"
#include "guesser_service/win_chances.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/game_message.h"
#include "runtime/rpc/positions.h"

namespace hangman::guesser_service {
namespace {

// Gives every move its price, or none if some step lacks its chances.
void SplitCostFromLuck(std::span<const rules::Position> positions, v1::ReviewGameResponse& review) {
  std::vector<v1::MovePrice> prices;
  for (int i = 0; i + 1 < review.steps_size(); ++i) {
    const v1::ReviewGameResponse::Step& step = review.steps(i);
    const v1::ReviewGameResponse::Step& next = review.steps(i + 1);
    const rules::Outcome outcome = positions[i + 1].outcome();
    const bool ended = outcome != rules::Outcome::kPlaying;
    if (!step.has_win_chance_after_move() || !(ended || next.has_win_chance())) return;
    const double after = step.win_chance_after_move().at_least();
    v1::MovePrice& price = prices.emplace_back();
    price.set_win_chance(step.win_chance().at_least());
    price.set_cost(price.win_chance() - after);
    price.set_luck((outcome == rules::Outcome::kWon ? 1 : next.win_chance().at_least()) - after);
    price.set_exact(step.win_chance().exact() && step.win_chance_after_move().exact() &&
                    (ended || next.win_chance().exact()));
  }
  for (int i = 0; const v1::MovePrice& price : prices) {
    v1::MovePrice& total = *review.mutable_total();
    total.set_win_chance(prices.front().win_chance());
    total.set_cost(total.cost() + price.cost());
    total.set_luck(total.luck() + price.luck());
    total.set_exact(price.exact() && (i == 0 || total.exact()));
    *review.mutable_steps(i++)->mutable_price() = price;
  }
}

absl::StatusOr<v1::ReviewGameResponse> ReviewMoves(const word_files::Catalog& catalog,
                                                   const v1::ReviewGameRequest& request,
                                                   search::SearchBudget& budget) {
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* list,
                   rpc::FindDictionary(catalog, request.dictionary()));
  const words::Alphabet& alphabet = list->dictionary.alphabet();
  ASSIGN_OR_RETURN(const std::vector<rules::Position> positions,
                   rpc::ReplayGame(alphabet, request.length(), request.misses(), request.moves()));
  const words::WordTable& table = list->dictionary.words(request.length());

  v1::ReviewGameResponse review;
  strategies::Assessment before;
  for (const rules::Position& position : positions) {
    const rules::Candidates candidates(table, position);
    ASSIGN_OR_RETURN(const strategies::Assessment assessment,
                     strategies::Assess(position, candidates, budget));
    if (strategies::ThrewAway(before, assessment))
      review.mutable_steps()->rbegin()->set_thrown_away(true);
    before = assessment;

    v1::ReviewGameResponse::Step& step = *review.add_steps();
    rpc::WritePosition(position, step.mutable_position());
    step.set_candidates(candidates.size());
    if (!candidates.empty())
      step.set_first_candidate(alphabet.Spell(table.word(candidates.words().front())));
    if (assessment.forced) {
      *step.mutable_forced_misses() = ToWire(*assessment.forced, alphabet);
      step.set_best_letter(alphabet.Spell(assessment.best));
    }
    if (assessment.winning) step.set_winning(*assessment.winning);
  }
  RETURN_IF_ERROR(PriceMoves(*list, request, positions, budget, review));
  SplitCostFromLuck(positions, review);
  review.set_against(request.against());
  return review;
}

absl::StatusOr<v1::ReviewGameResponse> ReviewPlayedGame(const word_files::Catalog& catalog,
                                                        const v1::ReviewGameRequest& asked,
                                                        search::SearchBudget& budget) {
  v1::Game game = asked.game();
  rpc::CompleteGame(game);
  if (!game.has_hint_dictionary()) {
    return base::Error(base::Reason::kNoWordList,
                       "this game has no word list, so it cannot be reviewed");
  }
  // A bot's strategy is unknown here.
  const absl::StatusOr<strategies::Chooser> chooser = strategies::MakeChooser(game.strategy());
  const bool by_weight = rpc::WordWasGiven(game) || (chooser.ok() && chooser->uses_weights);
  const v1::Opponent honest = by_weight ? v1::OPPONENT_FAMILIAR : v1::OPPONENT_RANDOM;

  v1::ReviewGameRequest request;
  *request.mutable_dictionary() = game.hint_dictionary();
  request.set_length(static_cast<int>(base::Decode(game.position().pattern()).size()));
  request.set_misses(game.misses_allowed());
  *request.mutable_moves() = game.moves();
  request.set_win_chance_steps(asked.win_chance_steps());
  request.set_against(game.cheated() ? v1::OPPONENT_PERFECT : honest);
  ASSIGN_OR_RETURN(v1::ReviewGameResponse review, ReviewMoves(catalog, request, budget));
  review.set_chooser_is_harder(chooser.ok() && chooser->honesty == strategies::Honesty::kHonest &&
                               !chooser->easy && !rpc::WordWasGiven(game));
  for (int turn = game.settled_at_turn(); turn > 0 && turn <= review.steps_size(); ++turn)
    review.mutable_steps(turn - 1)->set_first_candidate(game.word());
  return review;
}

// Whether the game's word is told, and is not among those that it is judged by.
bool IsUnlisted(const word_files::Catalog& catalog, const v1::Game& game) {
  if (game.word().empty()) return false;
  const auto list = rpc::FindDictionary(
      catalog, game.has_hint_dictionary() ? game.hint_dictionary() : game.dictionary());
  if (!list.ok()) return false;
  const words::Dictionary& dictionary = (*list)->dictionary;
  const absl::StatusOr<words::Word> word = dictionary.alphabet().ReadLetters(game.word());
  return !word.ok() || !dictionary.Find(*word);
}

}  // namespace

absl::StatusOr<v1::ReviewGameResponse> Review(const word_files::Catalog& catalog,
                                              const v1::ReviewGameRequest& request,
                                              search::SearchBudget& budget) {
  ASSIGN_OR_RETURN(v1::ReviewGameResponse review, request.has_game()
                                                      ? ReviewPlayedGame(catalog, request, budget)
                                                      : ReviewMoves(catalog, request, budget));
  for (v1::ReviewGameResponse::Step& step : *review.mutable_steps()) {
    if (!request.with_offensive()) step.set_first_candidate(words::Masked(step.first_candidate()));
  }
  AddSummary(request, IsUnlisted(catalog, request.game()), review);
  return review;
}

}  // namespace hangman::guesser_service
