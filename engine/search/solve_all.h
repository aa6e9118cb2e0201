#pragma once

#include <functional>
#include <span>

#include "absl/status/status.h"
#include "engine/rules/candidates.h"
#include "engine/search/solver.h"

namespace hangman::search {

struct Problem {
  rules::Candidates candidates;  // At least one, and some letter is hidden.
  words::LetterSet unguessed;
};

// Finds the forced misses of each problem with up to `threads` threads. They start on separate
// problems, and help each other with the last ones. `solved` gets each problem's number and result
// as soon as it is known. Both it and `cancelled` are called on the caller's thread only.
absl::Status SolveAll(std::span<const Problem> problems, SearchPool& pool, int threads,
                      const base::Cancelled& cancelled,
                      const std::function<void(int, const ForcedMisses&)>& solved);

}  // namespace hangman::search
