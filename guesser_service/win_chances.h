// Adds the chances of winning to hints and to reviews.
#pragma once

#include <cstdint>
#include <span>

#include "absl/status/status.h"
#include "engine/rules/candidates.h"
#include "engine/search/resources/budget.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::guesser_service {

// For the first letters of `response`, as far as `steps` go.
absl::Status PriceLetters(const rules::Position& position, const rules::Candidates& candidates,
                          int64_t steps, search::SearchBudget& budget,
                          v1::GetGuessResponse& response);

// `review` has a step for each of the game's `positions`.
absl::Status PriceMoves(const word_files::NamedDictionary& list,
                        const v1::ReviewGameRequest& request,
                        std::span<const rules::Position> positions, search::SearchBudget& budget,
                        v1::ReviewGameResponse& review);

}  // namespace hangman::guesser_service
