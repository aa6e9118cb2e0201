#pragma once

#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "cli_client/referee/result.h"
#include "engine/rules/position.h"
#include "engine/words/dictionary.h"

namespace hangman::referee {

// A game in the referee's hands. It keeps its own board and believes neither player: what breaks
// the rules ends the game as a forfeit.
class RefereedGame {
 public:
  // `dictionary` must outlive the game.
  static absl::StatusOr<RefereedGame> Start(const words::Dictionary& dictionary,
                                            ScheduledGame scheduled, int misses);

  const ScheduledGame& scheduled() const { return result_.scheduled; }
  const rules::Position& position() const { return position_; }
  bool over() const { return over_; }

  // The guess that waits for its answer.
  words::Letter letter() const { return guess_; }
  std::string guess() const { return position_.alphabet().Spell(guess_); }

  void TakeGuess(absl::string_view letter);

  // The chooser's new pattern, and its word, which counts only if the answer ends the game.
  void TakeAnswer(absl::string_view pattern, absl::string_view word);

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
               rules::Position position);

  absl::StatusOr<words::Word> CheckFinalWord(absl::string_view text) const;
  void End(api::Side loser, Ending ending);

  const words::Dictionary* dictionary_;
  rules::Position position_;
  int misses_allowed_;
  words::Letter guess_ = 0;
  bool over_ = false;
  std::string remote_id_;
  GameResult result_;
};

}  // namespace hangman::referee
