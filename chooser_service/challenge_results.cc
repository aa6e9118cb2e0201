#include "chooser_service/challenge_results.h"

#include "chooser_service/challenge_totals.h"
#include "chooser_service/record_bytes.h"
#include "chooser_service/recorded_game.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"

namespace hangman::chooser_service {
namespace {

absl::StatusOr<Played> PlayedIn(const std::string& id, const std::string& bytes) {
  ASSIGN_OR_RETURN(const GameRecord record, RecordFrom<GameRecord>(id, bytes, "game"));
  ASSIGN_OR_RETURN(const words::Alphabet alphabet,
                   words::Alphabet::OfLetters(LettersUsedIn(record)));
  ASSIGN_OR_RETURN(const rules::Position position, ReplayMoves(alphabet, record));
  Played played;
  played.set_finished(position.outcome() != rules::Outcome::kPlaying);
  played.set_won(position.outcome() == rules::Outcome::kWon);
  played.set_misses(record.misses() - position.misses_left());
  return played;
}

}  // namespace

absl::StatusOr<std::vector<std::optional<Played>>> ReadPlayed(store::GameStore& store,
                                                              std::span<const std::string> ids) {
  ASSIGN_OR_RETURN(const std::vector<std::optional<std::string>> records, store.LoadRecords(ids));
  Played damaged;
  damaged.set_damaged(true);
  std::vector<std::optional<Played>> games(ids.size());
  for (size_t i = 0; i < ids.size(); ++i) {
    const std::optional<std::string>& record = records[i];
    if (!record) continue;
    const absl::StatusOr<Played> played = PlayedIn(ids[i], *record);
    if (base::HasReason(played.status(), base::Reason::kNewerRecord)) return played.status();
    games[i] = played.value_or(damaged);
  }
  return games;
}

absl::StatusOr<v1::GetChallengeResultsResponse> ResultsOf(store::GameStore& store,
                                                          const Challenge& challenge) {
  ASSIGN_OR_RETURN(const std::vector<std::optional<Played>> games,
                   ReadPlayed(store, challenge.AllGameIds()));
  v1::GetChallengeResultsResponse results;
  results.set_challenge(challenge.Code());
  results.set_ends_at(challenge.record.ends_at());
  results.set_closed(challenge.record.closed());
  results.set_title(challenge.record.title());
  results.set_theme(challenge.record.theme());
  results.set_fold_accents(challenge.record.alphabet().folds_accents());
  results.set_misses(challenge.record.misses());
  for (const storage::WordDetails& word : challenge.record.words()) {
    results.add_words(word.written());
    *results.add_entries() = EntryFrom(word);
  }
  for (size_t cell = 0; const Challenge::Player& player : challenge.record.roster()) {
    v1::GetChallengeResultsResponse::Player& row = *results.add_players();
    row.set_name(player.name());
    row.set_claimed(!player.secret_digest().empty());
    for (int word = 0; word < results.words_size(); ++word) {
      if (const std::optional<Played>& game = games[cell++])
        (*row.add_games() = *game).set_word(word);
    }
  }
  AddTotals(results);
  return results;
}

}  // namespace hangman::chooser_service
