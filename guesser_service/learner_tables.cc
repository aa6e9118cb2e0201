#include "guesser_service/learner_tables.h"

#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/types/span.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/learning/hangman_moves.h"
#include "engine/learning/tictactoe.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"
#include "runtime/store/store.h"
#include "runtime/system/digest.h"

namespace hangman::guesser_service {
namespace {

constexpr size_t kLongestLessonId = 64;
constexpr int kEntriesPerMessage = 2000;  // Under 2 MB with the longest positions.

absl::StatusOr<std::shared_ptr<store::LearnerStore>> OpenInMemory() {
  ASSIGN_OR_RETURN(const store::Store store, store::OpenStore("sqlite::memory:"));
  return store.learner;
}

absl::StatusOr<learning::GameCredits> LearnFrom(const v1::TeachLearnerRequest::Hangman& game,
                                                const word_files::Catalog& catalog) {
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* list,
                   rpc::FindDictionary(catalog, game.dictionary()));
  ASSIGN_OR_RETURN(
      const std::vector<rules::Position> positions,
      rpc::ReplayGame(list->dictionary.alphabet(), game.length(), game.misses(), game.moves()));
  if (positions.back().outcome() == rules::Outcome::kPlaying) {
    return absl::InvalidArgumentError("the game is not over");
  }
  std::vector<std::string> guesses;
  for (int i = 0; i < game.moves_size(); ++i) {
    if (game.moves(i).has_word()) continue;
    guesses.push_back(learning::NameGuess(list->fingerprint, positions[i],
                                          positions[i + 1].guessed_in_order().back()));
  }
  return learning::LearnHangman(std::move(guesses), positions.back().outcome());
}

void WriteCounts(const learning::Credit& credit, auto& message) {
  message.set_wins(credit.wins + learning::kPriorCount);
  message.set_losses(credit.losses + learning::kPriorCount);
  message.set_draws(credit.draws + learning::kPriorCount);
}

}  // namespace

absl::StatusOr<store::LearntTable*> LearnerTables::TableOf(v1::LearntGame game) {
  const base::MutexLock lock(mutex_);
  if (tables_.empty()) {
    ASSIGN_OR_RETURN(const auto store,
                     options_.open_store ? options_.open_store() : OpenInMemory());
    tables_.try_emplace(v1::LEARNT_GAME_HANGMAN, store, store::kHangmanTable);
    tables_.try_emplace(v1::LEARNT_GAME_TICTACTOE, store, store::kTicTacToeTable);
  }
  const auto found = tables_.find(game);
  if (found != tables_.end()) return &found->second;
  return absl::InvalidArgumentError("name a game: hangman or tic-tac-toe");
}

absl::StatusOr<store::LearntTable*> LearnerTables::TableToChange(v1::LearntGame game) {
  if (options_.read_only)
    return base::Error(base::Reason::kLearnerReadOnly, "this service's learner is read-only");
  return TableOf(game);
}

absl::StatusOr<std::shared_ptr<const store::LearntTable::Contents>> LearnerTables::Read(
    v1::LearntGame game) {
  ASSIGN_OR_RETURN(store::LearntTable* const table, TableOf(game));
  return table->Read();
}

absl::StatusOr<v1::TeachLearnerResponse> LearnerTables::Teach(
    const v1::TeachLearnerRequest& request) {
  const v1::LearntGame other =
      request.has_tictactoe() ? v1::LEARNT_GAME_TICTACTOE : v1::LEARNT_GAME_UNSPECIFIED;
  ASSIGN_OR_RETURN(store::LearntTable* const table,
                   TableToChange(request.has_hangman() ? v1::LEARNT_GAME_HANGMAN : other));
  if (request.game_id().empty() || request.game_id().size() > kLongestLessonId) {
    return absl::InvalidArgumentError(
        absl::StrCat("the game needs an id of 1 to ", kLongestLessonId, " bytes"));
  }
  ASSIGN_OR_RETURN(learning::GameCredits game,
                   request.has_hangman() ? LearnFrom(request.hangman(), catalog_)
                                         : learning::LearnTicTacToe(
                                               absl::MakeConstSpan(request.tictactoe().cells())));
  ASSIGN_OR_RETURN(
      const bool learnt,
      table->Learn({.id = request.game_id(), .games = 1, .credits = std::move(game.credits)}));
  v1::TeachLearnerResponse response;
  response.set_learnt(learnt);
  return response;
}

absl::StatusOr<v1::DescribeLearnerResponse> LearnerTables::Describe(v1::LearntGame game) {
  ASSIGN_OR_RETURN(const auto table, Read(game));
  system::Digest digest;
  for (const learning::OutcomeTable::Entry* entry : table->outcomes.Sorted()) {
    const auto& [position, credit] = *entry;
    digest.Add(absl::StrCat(position, "\t", credit.wins + learning::kPriorCount, "\t",
                            credit.losses + learning::kPriorCount, "\t",
                            credit.draws + learning::kPriorCount, "\n"));
  }
  v1::DescribeLearnerResponse response;
  response.set_positions(table->outcomes.size());
  response.set_games(table->games);
  response.set_fingerprint(std::move(digest).Finish());
  response.set_read_only(options_.read_only);
  return response;
}

absl::Status LearnerTables::Export(
    v1::LearntGame game, const std::function<bool(const v1::ExportLearnerResponse&)>& send) {
  ASSIGN_OR_RETURN(const auto table, Read(game));
  v1::ExportLearnerResponse part;
  for (int sent = 0; const learning::OutcomeTable::Entry* learnt : table->outcomes.Sorted()) {
    const auto& [position, credit] = *learnt;
    v1::ExportLearnerResponse::Entry& entry = *part.add_entries();
    entry.set_position(position);
    WriteCounts(credit, entry);
    if (++sent < table->outcomes.size() && part.entries_size() < kEntriesPerMessage) continue;
    if (!send(part)) return absl::CancelledError("the caller stopped reading");
    part.Clear();
  }
  return absl::OkStatus();
}

absl::StatusOr<v1::GetTicTacToeMoveResponse> LearnerTables::Move(
    const v1::GetTicTacToeMoveRequest& request) {
  ASSIGN_OR_RETURN(learning::TicTacToe game, learning::TicTacToe::Read(request.board()));
  RETURN_IF_ERROR(game.CheckPlaying());
  if (request.has_play()) {
    RETURN_IF_ERROR(game.CheckMove(request.play()));
    game.Play(request.play());
  }
  v1::GetTicTacToeMoveResponse response;
  response.set_board(game.board());
  if (const std::optional<char> winner = game.winner())
    response.set_winner(std::string(1, *winner));
  if (game.over()) return response;

  ASSIGN_OR_RETURN(const auto table, Read(v1::LEARNT_GAME_TICTACTOE));
  const std::vector<learning::Option> options = game.options();
  response.set_to_move(std::string(1, game.to_move()));
  response.set_move(table->outcomes.Best(options).move);
  for (const learning::Option& option : options) {
    v1::GetTicTacToeMoveResponse::ScoredCell& scored = *response.add_moves();
    scored.set_cell(option.move);
    const learning::Credit credit = table->outcomes.CreditOf(option.position);
    scored.set_score(credit.score());
    WriteCounts(credit, scored);
  }
  return response;
}

}  // namespace hangman::guesser_service
