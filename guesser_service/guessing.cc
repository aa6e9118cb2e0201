#include "guesser_service/guessing.h"

#include <string>

#include "engine/guessers/guesser.h"
#include "engine/status_macros.h"
#include "runtime/batch.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

absl::Status GuessInBatch(const Guesser& guesser, const Dictionary& dictionary,
                          const v1::Position& message, v1::GuessBatchResponse::Guess& guess,
                          Effort& effort) {
  ASSIGN_OR_RETURN(const Position position, ReadPosition(dictionary.alphabet(), message));
  const Candidates candidates(dictionary.words(position.length()), position);
  ASSIGN_OR_RETURN(const Advice advice, Advise(guesser, position, candidates, effort));
  guess.set_letter(dictionary.alphabet().Spell(advice.letter));
  guess.set_limit_reached(advice.limit_reached);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::GetGuessResponse> GuessOnce(const Catalog& catalog,
                                               const v1::GetGuessRequest& request, Effort& effort) {
  ASSIGN_OR_RETURN(const Guesser* guesser, FindGuesser(request.strategy()));
  ASSIGN_OR_RETURN(const NamedDictionary* list, FindDictionary(catalog, request.dictionary()));
  const Alphabet& alphabet = list->dictionary.alphabet();
  ASSIGN_OR_RETURN(const Position position, ReadPosition(alphabet, request.position()));
  const Candidates candidates(list->dictionary.words(position.length()), position);
  ASSIGN_OR_RETURN(const Advice advice, Advise(*guesser, position, candidates, effort));

  v1::GetGuessResponse response;
  response.set_letter(alphabet.Spell(advice.letter));
  response.set_candidates(candidates.size());
  response.set_proven(advice.forced_win == true);
  if (advice.forced_win) response.set_forced_win(*advice.forced_win);
  response.set_limit_reached(advice.limit_reached);
  const LetterCounts holders = candidates.CountHolders(position.unguessed());
  for (const Letter letter : Rank(advice, position.unguessed())) {
    v1::GetGuessResponse::RankedLetter* ranked = response.add_letters();
    ranked->set_letter(alphabet.Spell(letter));
    ranked->set_words(holders[letter]);
    ranked->set_score(advice.scores[letter]);
  }
  return response;
}

absl::StatusOr<v1::GuessBatchResponse> GuessMany(const Catalog& catalog,
                                                 const v1::GuessBatchRequest& request,
                                                 Effort& effort) {
  ASSIGN_OR_RETURN(const Guesser* guesser, FindGuesser(request.strategy()));
  ASSIGN_OR_RETURN(const NamedDictionary* list, FindDictionary(catalog, request.dictionary()));
  v1::GuessBatchResponse response;
  RETURN_IF_ERROR(ReplyToBatch(
      request.positions(), *response.mutable_guesses(),
      [](const v1::Position& position) { return position.SerializeAsString(); },
      [&](const auto& position, auto& guess) {
        return GuessInBatch(*guesser, list->dictionary, position, guess, effort);
      }));
  return response;
}

}  // namespace hangman
