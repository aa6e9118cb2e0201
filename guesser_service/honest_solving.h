// Requests to solve the game against an honest chooser, put to the engine.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "engine/search/honest/weights.h"
#include "engine/search/solve_all.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::guesser_service {

// Nothing for a chooser that cheats.
std::optional<search::Picking> PickingOf(v1::Opponent opponent);

// Adds `limit` to `solved`, and the one on memory too if the search had to forget what it knew.
void AddLimit(search::Limit limit, search::SearchPool& pool, v1::SolveResponse& solved);

// Solves the problems in order, each with all the threads.
absl::Status SolveHonestly(const word_files::NamedDictionary& list, const v1::SolveRequest& request,
                           search::Picking picking, std::span<const search::Problem> problems,
                           search::SearchBudget& budget,
                           const std::function<void(const v1::SolveResponse&)>& send);

}  // namespace hangman::guesser_service
