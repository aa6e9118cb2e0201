#include "guesser_service/guessing.h"

#include <string>

#include "absl/container/flat_hash_map.h"
#include "engine/guessers/guesser.h"
#include "engine/status_macros.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

absl::Status GuessInBatch(const Guesser& guesser, const Dictionary& dictionary,
                          const v1::Position& message, v1::GuessBatchResponse::Guess& guess) {
  ASSIGN_OR_RETURN(const Position position, ReadPosition(dictionary.alphabet(), message));
  const Candidates candidates(dictionary.words(position.length()), position);
  ASSIGN_OR_RETURN(const Advice advice, Advise(guesser, position, candidates));
  guess.set_letter(dictionary.alphabet().Spell(advice.letter));
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::GetGuessResponse> GuessOnce(const Catalog& catalog,
                                               const v1::GetGuessRequest& request) {
  ASSIGN_OR_RETURN(const Guesser* guesser, FindGuesser(request.strategy()));
  ASSIGN_OR_RETURN(const NamedDictionary* list, FindDictionary(catalog, request.dictionary()));
  const Alphabet& alphabet = list->dictionary.alphabet();
  ASSIGN_OR_RETURN(const Position position, ReadPosition(alphabet, request.position()));
  const Candidates candidates(list->dictionary.words(position.length()), position);
  ASSIGN_OR_RETURN(const Advice advice, Advise(*guesser, position, candidates));

  v1::GetGuessResponse response;
  response.set_letter(alphabet.Spell(advice.letter));
  response.set_candidates(candidates.size());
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
                                                 const v1::GuessBatchRequest& request) {
  RETURN_IF_ERROR(CheckBatchSize(request.positions_size()));
  ASSIGN_OR_RETURN(const Guesser* guesser, FindGuesser(request.strategy()));
  ASSIGN_OR_RETURN(const NamedDictionary* list, FindDictionary(catalog, request.dictionary()));

  // The games of a match open alike, and the early positions are the costly ones.
  absl::flat_hash_map<std::string, int> first_seen;
  v1::GuessBatchResponse response;
  for (int i = 0; i < request.positions_size(); ++i) {
    const auto [seen, is_new] = first_seen.try_emplace(request.positions(i).SerializeAsString(), i);
    v1::GuessBatchResponse::Guess& guess = *response.add_guesses();
    if (!is_new) {
      guess = response.guesses(seen->second);
      continue;
    }
    const absl::Status status =
        GuessInBatch(*guesser, list->dictionary, request.positions(i), guess);
    if (!status.ok()) return InBatchItem(i, status);
  }
  return response;
}

}  // namespace hangman
