// The player that bots are compared with.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "absl/base/thread_annotations.h"
#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "cli_client/api/endpoint.h"
#include "cli_client/check/game_script.h"
#include "cli_client/embedded/connector.h"
#include "cli_client/referee/clocked_player.h"
#include "engine/base/mutex.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::check {

// It remembers its moves, so that a whole class costs it no more than one student. For any number
// of threads.
class Reference {
 public:
  // `connector` and `list` must outlive it. `games` is how many each bot is compared on.
  static absl::StatusOr<std::unique_ptr<Reference>> Connect(embedded::Connector& connector,
                                                            api::Endpoint endpoint,
                                                            const word_files::NamedDictionary& list,
                                                            int games, uint64_t seed);

  const std::string& name() const { return name_; }

  // A name such as "perfect" plays both sides.
  bool Plays(api::Side side) const { return !GamesFor(side).empty(); }
  // The most telling first.
  const std::vector<GameScript>& GamesFor(api::Side side) const {
    return games_[static_cast<size_t>(side)];
  }

  // The position after each guess of a chooser's game.
  absl::StatusOr<std::vector<rules::Position>> AnswersIn(const GameScript& script);
  absl::StatusOr<v1::GetGuessResponse> GuessAt(const rules::Position& position);

  // Fails if it plays that game in more than one way, since a difference from it then proves
  // nothing.
  absl::Status CheckIsSteadyIn(const FailingGame& game, api::Side side);

 private:
  Reference(std::string name, const word_files::NamedDictionary& list)
      : name_(std::move(name)), list_(list) {}

  absl::StatusOr<std::vector<rules::Position>> Play(const GameScript& script)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  absl::StatusOr<v1::GetGuessResponse> Ask(const rules::Position& position)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  absl::Status Fault(absl::string_view reason) const;

  const std::string name_;
  const word_files::NamedDictionary& list_;
  std::array<std::vector<GameScript>, 2> games_;  // By Side.
  std::unique_ptr<referee::ClockedPlayer> chooser_;
  std::unique_ptr<api::GuesserClient> guesser_;
  std::string guessers_strategy_;

  base::Mutex mutex_;  // Also held while it plays.
  std::map<std::tuple<int, uint64_t, words::Word>, std::vector<rules::Position>> answers_
      ABSL_GUARDED_BY(mutex_);
  absl::flat_hash_map<rules::Position, v1::GetGuessResponse> guesses_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace hangman::check
