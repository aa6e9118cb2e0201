#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "hangman/v1/chooser.pb.h"
#include "runtime/solution_files/solution_catalog.h"
#include "runtime/store/game_store.h"
#include "runtime/word_files/catalog.h"

namespace hangman::chooser_service {

// How a game of a challenge is stored. Any other gets a random id and the usual time.
struct Keeping {
  std::string id;
  int64_t until = 0;  // In Unix seconds.
};

// The life of a stored game. Nothing is held between calls: each one replays the game's record and
// commits its move by compare-and-set, so any number of threads and processes may share a store.
class StoredGames {
 public:
  // The first three must outlive this.
  StoredGames(const word_files::Catalog& catalog, solution_files::SolutionCatalog& solutions,
              search::SearchPool& pool, std::shared_ptr<store::GameStore> store)
      : catalog_(catalog), solutions_(solutions), pool_(pool), store_(std::move(store)) {}

  absl::StatusOr<v1::Game> Start(const v1::StartGameRequest& request,
                                 const base::Cancelled& cancelled, const Keeping& keeping = {});
  absl::StatusOr<v1::Game> Get(const std::string& id);
  absl::StatusOr<v1::Game> Guess(const v1::GuessRequest& request, const base::Cancelled& cancelled);
  absl::StatusOr<v1::Game> Clue(const std::string& id);
  absl::StatusOr<v1::Game> Resign(const std::string& id);

 private:
  // Loads a game, lets `change` work on its record, and stores the record if it asks for that.
  // `change` must leave the game as the record replays to.
  template <typename Change>
  absl::StatusOr<v1::Game> Update(const std::string& id, Change change);

  // Runs `search` with a budget of its own, so that its core is free again before the store writes.
  template <typename Function>
  auto Search(const base::Cancelled& cancelled, Function search) {
    search::SearchBudget budget(pool_, cancelled);
    return search(budget);
  }

  const word_files::Catalog& catalog_;
  solution_files::SolutionCatalog& solutions_;
  search::SearchPool& pool_;
  std::shared_ptr<store::GameStore> store_;
};

}  // namespace hangman::chooser_service
