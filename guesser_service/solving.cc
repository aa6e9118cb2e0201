#include "guesser_service/solving.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/search/solve_all.h"
#include "guesser_service/honest_solving.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"

namespace hangman::guesser_service {
namespace {

absl::StatusOr<std::vector<search::Problem>> PositionToSolve(
    const word_files::NamedDictionary& list, v1::Position message) {
  message.set_misses_left(1);
  ASSIGN_OR_RETURN(const rules::Position position,
                   rpc::ReadPosition(list.dictionary.alphabet(), message));
  const rules::Candidates candidates(list.dictionary.words(position.length()), position);
  if (candidates.empty()) {
    return base::Error(base::Reason::kNoWordFits,
                       absl::StrCat("no word of ", base::Quote(list.name), " fits ",
                                    position.pattern(), " and the guesses"),
                       {{"pattern", position.pattern()}});
  }
  RETURN_IF_ERROR(position.CheckHasHidden());
  return std::vector<search::Problem>{
      {.candidates = candidates, .unguessed = position.unguessed()}};
}

absl::StatusOr<std::vector<search::Problem>> OpeningsToSolve(
    const word_files::NamedDictionary& list, const v1::SolveRequest& request) {
  ASSIGN_OR_RETURN(const std::vector<int> lengths, rpc::ReadLengths(list, request.lengths()));
  std::vector<search::Problem> problems;
  problems.reserve(lengths.size());
  for (const int length : lengths) {
    problems.push_back({.candidates = rules::Candidates(list.dictionary.words(length)),
                        .unguessed = list.dictionary.alphabet().all()});
  }
  return problems;
}

}  // namespace

v1::ForcedMisses ToWire(const search::ForcedMisses& forced, const words::Alphabet& alphabet) {
  v1::ForcedMisses message;
  message.set_lower_bound(forced.lower);
  message.set_upper_bound(forced.upper);
  message.set_proven(forced.proven());
  message.set_letter(alphabet.Spell(forced.letter));
  return message;
}

absl::Status SolveRequested(const word_files::Catalog& catalog, const v1::SolveRequest& request,
                            search::SearchPool& pool, const base::Cancelled& cancelled,
                            const std::function<void(const v1::SolveResponse&)>& send) {
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* list,
                   rpc::FindDictionary(catalog, request.dictionary()));
  ASSIGN_OR_RETURN(const std::vector<search::Problem> problems,
                   request.has_position() ? PositionToSolve(*list, request.position())
                                          : OpeningsToSolve(*list, request));
  if (!v1::Opponent_IsValid(request.against()))
    return absl::InvalidArgumentError("this service does not know that opponent");
  if (const std::optional<search::Picking> picking = PickingOf(request.against())) {
    search::SearchBudget budget(pool, cancelled);
    return SolveHonestly(*list, request, *picking, problems, budget, send);
  }
  const int threads = request.threads() > 0 ? request.threads() : pool.limits.threads;
  return search::SolveAll(
      problems, pool, threads, cancelled, [&](int number, const search::ForcedMisses& forced) {
        v1::SolveResponse solved;
        solved.set_length(problems[number].candidates.table().length());
        solved.set_words(problems[number].candidates.size());
        *solved.mutable_forced_misses() = ToWire(forced, list->dictionary.alphabet());
        if (!forced.proven())
          AddLimit(forced.searched ? search::Limit::kWork : search::Limit::kMemory, pool, solved);
        send(solved);
      });
}

}  // namespace hangman::guesser_service
