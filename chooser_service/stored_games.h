#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "hangman/v1/chooser.pb.h"
#include "runtime/store/game_store.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

// The life of a stored game. Nothing is held between calls: each one replays the game's record and
// commits its move by compare-and-set, so any number of threads and processes may share a store.
class StoredGames {
 public:
  // `catalog` must outlive this.
  StoredGames(const Catalog& catalog, std::shared_ptr<GameStore> store)
      : catalog_(catalog), store_(std::move(store)) {}

  absl::StatusOr<v1::Game> Start(const v1::StartGameRequest& request, SearchBudget& budget);
  absl::StatusOr<v1::Game> Get(const std::string& id);
  absl::StatusOr<v1::Game> Guess(const v1::GuessRequest& request, SearchBudget& budget);
  absl::StatusOr<v1::Game> Resign(const std::string& id);

 private:
  // Loads a game, lets `change` work on its record, and stores the record if it asks for that.
  template <typename Change>
  absl::StatusOr<v1::Game> Update(const std::string& id, Change change);

  const Catalog& catalog_;
  std::shared_ptr<GameStore> store_;
};

}  // namespace hangman
