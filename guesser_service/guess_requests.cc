#include "guesser_service/guess_requests.h"

#include <string>

#include "engine/base/status_macros.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"
#include "runtime/system/entropy.h"

namespace hangman::guesser_service {
namespace {

constexpr int kMostWordsListed = 24;

}  // namespace

struct GuessRequests::ReadyGuesser {
  // `seed` is the request's, if it has one.
  absl::StatusOr<strategies::Advice> Ask(const rules::Position& position,
                                         const rules::Candidates& candidates,
                                         std::optional<uint64_t> seed,
                                         search::SearchBudget& budget) const {
    if (guesser.uses_seed && !seed) seed = system::SecretSeed();
    return strategies::AskForGuess(guesser, {position, candidates, knowledge, seed.value_or(0)},
                                   budget);
  }

  strategies::Guesser guesser;
  const words::Dictionary& dictionary;
  strategies::Knowledge knowledge;
  std::shared_ptr<const store::LearntTable::Contents> table;  // Keeps knowledge.outcomes alive.
};

absl::StatusOr<GuessRequests::ReadyGuesser> GuessRequests::Prepare(
    const std::string& strategy, const v1::DictionaryRef& dictionary) {
  ASSIGN_OR_RETURN(const strategies::Guesser guesser, strategies::MakeGuesser(strategy));
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* list,
                   rpc::FindDictionary(catalog_, dictionary));
  ReadyGuesser ready = {.guesser = guesser,
                        .dictionary = list->dictionary,
                        .knowledge = {.fingerprint = list->fingerprint}};
  if (guesser.learns) {
    ASSIGN_OR_RETURN(ready.table, tables_.Read(v1::LEARNT_GAME_HANGMAN));
    ready.knowledge.outcomes = &ready.table->outcomes;
  }
  const base::MutexLock lock(mutex_);
  ready.knowledge.model = &models_.try_emplace(list, list->dictionary).first->second;
  return ready;
}

absl::StatusOr<v1::GetGuessResponse> GuessRequests::GetGuess(const v1::GetGuessRequest& request,
                                                             search::SearchBudget& budget) {
  ASSIGN_OR_RETURN(const ReadyGuesser ready, Prepare(request.strategy(), request.dictionary()));
  const words::Alphabet& alphabet = ready.dictionary.alphabet();
  ASSIGN_OR_RETURN(const rules::Position position, rpc::ReadPosition(alphabet, request.position()));
  const rules::Candidates candidates(ready.dictionary.words(position.length()), position);
  const auto seed = request.has_seed() ? std::optional(request.seed()) : std::nullopt;
  ASSIGN_OR_RETURN(const strategies::Advice advice, ready.Ask(position, candidates, seed, budget));

  v1::GetGuessResponse response;
  response.set_letter(alphabet.Spell(advice.letter));
  response.set_candidates(candidates.size());
  response.set_proven(advice.forced_win == true);
  if (advice.forced_win) response.set_forced_win(*advice.forced_win);
  response.set_limit_reached(advice.limit_reached);
  response.set_turned_to(std::string(advice.turned_to));
  const words::LetterCounts holders = candidates.CountHolders(position.unguessed());
  for (const words::Letter letter : strategies::Rank(advice, position.unguessed())) {
    v1::GetGuessResponse::RankedLetter* ranked = response.add_letters();
    ranked->set_letter(alphabet.Spell(letter));
    ranked->set_words(holders[letter]);
    ranked->set_score(static_cast<double>(advice.scores[letter]) / advice.unit);
  }
  if (response.candidates() <= kMostWordsListed) {
    for (const words::WordId id : candidates.words().ids()) {
      response.add_words(ready.dictionary.Spelling(candidates.table().word(id)));
    }
  }
  return response;
}

absl::StatusOr<v1::GuessBatchResponse> GuessRequests::GuessBatch(
    const v1::GuessBatchRequest& request, search::SearchBudget& budget) {
  ASSIGN_OR_RETURN(const ReadyGuesser ready, Prepare(request.strategy(), request.dictionary()));
  const words::Alphabet& alphabet = ready.dictionary.alphabet();
  const bool seeded = !request.seeds().empty();
  if (seeded && request.seeds_size() != request.positions_size()) {
    return absl::InvalidArgumentError("a batch has a seed for each position, or none");
  }
  v1::GuessBatchResponse response;
  RETURN_IF_ERROR(rpc::ReplyToBatch(
      request.positions_size(), *response.mutable_guesses(),
      [&](int i) {
        return ready.guesser.uses_seed ? "" : request.positions(i).SerializeAsString();
      },
      [&](int i, v1::GuessBatchResponse::Guess& guess) -> absl::Status {
        ASSIGN_OR_RETURN(const rules::Position position,
                         rpc::ReadPosition(alphabet, request.positions(i)));
        const auto seed = seeded ? std::optional(request.seeds(i)) : std::nullopt;
        const rules::Candidates candidates(ready.dictionary.words(position.length()), position);
        ASSIGN_OR_RETURN(const strategies::Advice advice,
                         ready.Ask(position, candidates, seed, budget));
        guess.set_letter(alphabet.Spell(advice.letter));
        guess.set_limit_reached(advice.limit_reached);
        return absl::OkStatus();
      }));
  return response;
}

}  // namespace hangman::guesser_service
