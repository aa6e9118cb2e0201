#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "hangman/v1/chooser.pb.h"
#include "runtime/solution_files/solution_catalog.h"
#include "runtime/store/store.h"
#include "runtime/word_files/catalog.h"

namespace hangman::chooser_service {

// Whether a call changed a record in a way that must be stored.
enum class Commit : uint8_t { kNo, kYes };

absl::Status ChallengeClosed();

// The life of a stored game. Nothing is held between calls: each one replays the game's record and
// commits its move by compare-and-set, so any number of threads and processes may share a store.
class StoredGames {
 public:
  // The first three must outlive this.
  StoredGames(const word_files::Catalog& catalog, solution_files::SolutionCatalog& solutions,
              search::SearchPool& pool, const store::Store& store)
      : catalog_(catalog),
        solutions_(solutions),
        pool_(pool),
        store_(store.games),
        clock_(store.clock) {}

  absl::StatusOr<v1::Game> Start(v1::StartGameRequest request, const base::Cancelled& cancelled);
  absl::StatusOr<v1::Game> Get(const std::string& id);
  absl::StatusOr<v1::Game> Guess(const v1::GuessRequest& request, const base::Cancelled& cancelled);
  absl::StatusOr<v1::Game> Clue(const std::string& id);
  absl::StatusOr<v1::Game> Resign(const std::string& id);
  // A closed game takes no moves.
  absl::Status SetClosed(const std::string& id, bool closed);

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
  store::Clock clock_;
};

}  // namespace hangman::chooser_service
