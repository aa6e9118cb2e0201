#pragma once

#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "cli_client/referee/result.h"
#include "engine/rules/position.h"
#include "engine/words/dictionary.h"

namespace hangman::referee {

// How often IllegalRule::kRetry asks again for one move, before that is a forfeit.
inline constexpr int kMostRetries = 3;

// A game in the referee's hands. It keeps its own board and believes neither player: what breaks
// the rules ends the game as a forfeit.
class RefereedGame {
 public:
  // `dictionary` must outlive the game.
  static absl::StatusOr<RefereedGame> Start(const words::Dictionary& dictionary,
                                            ScheduledGame scheduled, int misses,
                                            IllegalRule illegal = IllegalRule::kForfeit);

  const ScheduledGame& scheduled() const { return result_.scheduled; }
  // The board, which knows nothing of penalties. The chooser plays by it.
  const rules::Position& position() const { return position_; }
  // What the guesser has left.
  int misses_left() const {
    return position_.misses_left() - static_cast<int>(result_.penalties.size());
  }
  bool over() const { return over_; }

  // The guess that waits for its answer.
  words::Letter letter() const { return guess_; }
  std::string guess() const { return position_.alphabet().Spell(guess_); }

  bool last_guess_was_illegal() const { return refusals_ > 0; }
  // Whether the guesser must be asked again.
  bool guess_refused() const { return last_guess_was_illegal() && !over_; }

  // `advice` is added to the complaint about a reply that is no move at all.
  void TakeGuess(absl::string_view letter, absl::string_view advice = "");

  // The chooser's new pattern, and its word, which counts only if the answer ends the game.
  void TakeAnswer(absl::string_view pattern, absl::string_view word, absl::string_view advice = "");
  // The chooser's word, if it fits the answers and the list lacks it.
  const std::string& unlisted_word() const { return unlisted_word_; }

  void NoteLimitedMove() { ++result_.limited_moves; }
  void NoteTime(api::Side side, int64_t nanoseconds) {
    result_.latency[static_cast<size_t>(side)].Add({1, nanoseconds, nanoseconds});
  }

  // The game's id with a chooser that keeps its own games; empty until it has been started there.
  std::string& remote_id() { return remote_id_; }

  void Forfeit(api::Side loser, Ending ending, absl::string_view reason);

  // Once the game is over.
  const GameResult& result() const& { return result_; }
  GameResult result() && { return std::move(result_); }

 private:
  RefereedGame(const words::Dictionary& dictionary, ScheduledGame scheduled,
               rules::Position position, IllegalRule illegal);

  void RefuseGuess(Ending ending, const std::string& reason);
  void EndByPenalty();
  absl::StatusOr<words::Word> CheckFinalWord(absl::string_view text);
  void End(api::Side loser, Ending ending);

  const words::Dictionary* dictionary_;
  rules::Position position_;
  int misses_allowed_;
  IllegalRule illegal_;
  int refusals_ = 0;  // In a row.
  words::Letter guess_ = 0;
  bool over_ = false;
  std::string remote_id_;
  std::string unlisted_word_;
  GameResult result_;
};

}  // namespace hangman::referee
