#include "guesser_service/solving.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/search/solve_all.h"
#include "engine/strategies/review.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"

namespace hangman {
namespace {

v1::ForcedMisses ToWire(const ForcedMisses& forced, const Alphabet& alphabet) {
  v1::ForcedMisses message;
  message.set_lower_bound(forced.lower);
  message.set_upper_bound(forced.upper);
  message.set_proven(forced.proven());
  message.set_letter(alphabet.Spell(forced.letter));
  return message;
}

absl::StatusOr<std::vector<Problem>> PositionToSolve(const NamedDictionary& list,
                                                     v1::Position message) {
  message.set_misses_left(1);
  ASSIGN_OR_RETURN(const Position position, ReadPosition(list.dictionary.alphabet(), message));
  const Candidates candidates(list.dictionary.words(position.length()), position);
  if (candidates.empty()) {
    return absl::InvalidArgumentError(absl::StrCat("no word of ", Quote(list.name), " fits ",
                                                   position.pattern(), " and the guesses"));
  }
  if (position.hidden().empty()) {
    return absl::InvalidArgumentError(Quote(position.pattern()) + " has no hidden letter");
  }
  return std::vector<Problem>{{.candidates = candidates, .unguessed = position.unguessed()}};
}

absl::StatusOr<std::vector<Problem>> OpeningsToSolve(const NamedDictionary& list,
                                                     const v1::SolveRequest& request) {
  ASSIGN_OR_RETURN(const std::vector<int> lengths, ReadLengths(list, request.lengths()));
  std::vector<Problem> problems;
  problems.reserve(lengths.size());
  for (const int length : lengths) {
    problems.push_back({.candidates = Candidates(list.dictionary.words(length)),
                        .unguessed = list.dictionary.alphabet().all()});
  }
  return problems;
}

}  // namespace

absl::Status SolveRequested(const Catalog& catalog, const v1::SolveRequest& request,
                            SearchPool& pool, const Cancelled& cancelled,
                            const std::function<void(const v1::SolveResponse&)>& send) {
  ASSIGN_OR_RETURN(const NamedDictionary* list, FindDictionary(catalog, request.dictionary()));
  ASSIGN_OR_RETURN(const std::vector<Problem> problems,
                   request.has_position() ? PositionToSolve(*list, request.position())
                                          : OpeningsToSolve(*list, request));
  const int threads = request.threads() > 0 ? request.threads() : pool.limits.threads;
  return SolveAll(problems, pool, threads, cancelled, [&](int number, const ForcedMisses& forced) {
    v1::SolveResponse solved;
    solved.set_length(problems[number].candidates.table().length());
    solved.set_words(problems[number].candidates.size());
    *solved.mutable_forced_misses() = ToWire(forced, list->dictionary.alphabet());
    send(solved);
  });
}

absl::StatusOr<v1::ReviewGameResponse> ReviewMoves(const Catalog& catalog,
                                                   const v1::ReviewGameRequest& request,
                                                   SearchBudget& budget) {
  ASSIGN_OR_RETURN(const NamedDictionary* list, FindDictionary(catalog, request.dictionary()));
  const Alphabet& alphabet = list->dictionary.alphabet();
  ASSIGN_OR_RETURN(const std::vector<Position> positions,
                   ReplayGame(alphabet, request.length(), request.misses(), request.moves()));
  const WordTable& table = list->dictionary.words(request.length());

  v1::ReviewGameResponse review;
  Assessment before;
  for (const Position& position : positions) {
    const Candidates candidates(table, position);
    ASSIGN_OR_RETURN(const Assessment assessment, Assess(position, candidates, budget));
    if (ThrewAway(before, assessment)) review.mutable_steps()->rbegin()->set_thrown_away(true);
    before = assessment;

    v1::ReviewGameResponse::Step& step = *review.add_steps();
    WritePosition(position, step.mutable_position());
    step.set_candidates(candidates.size());
    if (!candidates.empty()) {
      step.set_first_candidate(alphabet.Spell(table.word(candidates.words().front())));
    }
    if (assessment.forced) {
      *step.mutable_forced_misses() = ToWire(*assessment.forced, alphabet);
      step.set_best_letter(alphabet.Spell(assessment.best));
    }
    if (assessment.winning) step.set_winning(*assessment.winning);
  }
  return review;
}

}  // namespace hangman
