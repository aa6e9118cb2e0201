#include "chooser_service/families.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "chooser_service/game_settings.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/rules/typed_board.h"
#include "engine/strategies/registry.h"
#include "engine/words/offensive.h"
#include "runtime/rpc/positions.h"

namespace hangman::chooser_service {
namespace {

// With these, the reply fits a message whatever the list is.
constexpr int kMostFamilies = 1000;
constexpr int kMostExamples = 5;

std::string PatternAfter(rules::Position position, words::Letter letter, words::Places places) {
  position.RecordLetter(letter, places);
  return position.hidden().empty() ? words::Masked(position.pattern()) : position.pattern();
}

void AddExamples(const words::Dictionary& dictionary, const rules::Candidates& members,
                 v1::ListFamiliesResponse::Family& family) {
  members.VisitByWeight([&](words::WordId id) {
    const std::string word = dictionary.Spelling(members.table().word(id));
    if (!words::IsOffensive(word)) family.add_examples(word);
    return family.examples_size() < kMostExamples;
  });
}

}  // namespace

absl::StatusOr<v1::ListFamiliesResponse> FamiliesFor(const word_files::Catalog& catalog,
                                                     const v1::ListFamiliesRequest& request,
                                                     search::SearchBudget& budget) {
  ASSIGN_OR_RETURN(
      const GameSettings settings,
      GameSettings::Find(catalog,
                         request.strategy().empty() ? strategies::kTextbookCheat
                                                    : absl::string_view(request.strategy()),
                         request.dictionary()));
  const words::Dictionary& dictionary = settings.list->dictionary;
  v1::Position typed = request.position();
  RETURN_IF_ERROR(
      base::CheckTextSize(typed.pattern(), rules::kLongestBoard, "pattern", "a pattern"));
  if (const auto board = rules::ReadTypedBoard(typed.pattern()); board.size() == 1)
    typed.set_pattern(board[0].pattern);
  ASSIGN_OR_RETURN(const rules::Position position,
                   rpc::ReadTypedPosition(settings.alphabet(), typed));
  ASSIGN_OR_RETURN(const words::Letter letter, settings.alphabet().ReadLetter(request.letter()));
  RETURN_IF_ERROR(position.CheckHasHidden());
  RETURN_IF_ERROR(position.CheckLetter(letter));
  ASSIGN_OR_RETURN(rules::Game game, rules::Game::At(dictionary, position, std::nullopt));

  const rules::Candidates candidates = game.candidates();
  const std::vector<rules::Family> families = candidates.Families(letter);
  v1::ListFamiliesResponse response;
  response.set_candidates(candidates.size());
  response.set_family_count(static_cast<int>(families.size()));
  for (const auto& [places, size] :
       std::span(families).first(std::min<size_t>(families.size(), kMostFamilies))) {
    v1::ListFamiliesResponse::Family& family = *response.add_families();
    family.set_pattern(PatternAfter(position, letter, places));
    family.set_words(size);
    for (const int place : places) family.add_places(place);
    rules::Candidates members = candidates;
    members.Narrow(letter, places);
    AddExamples(dictionary, members, family);
  }
  if (settings.chooser.honesty == strategies::Honesty::kCheats) {
    ASSIGN_OR_RETURN(const strategies::Answer kept,
                     strategies::AnswerGuess(settings.chooser, game, letter, budget));
    response.set_kept(PatternAfter(position, letter, kept.places));
    response.set_limit_reached(kept.limit_reached);
  }
  return response;
}

}  // namespace hangman::chooser_service
