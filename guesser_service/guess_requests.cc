#include "guesser_service/guess_requests.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/strategies/registry.h"
#include "guesser_service/board_hint.h"
#include "guesser_service/guess_response.h"
#include "guesser_service/win_chances.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"
#include "runtime/system/entropy.h"

namespace hangman::guesser_service {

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

  // The guess for the one word of `request.position`, with all that explains it.
  absl::StatusOr<v1::GetGuessResponse> Explain(const v1::GetGuessRequest& request,
                                               search::SearchBudget& budget) const {
    ASSIGN_OR_RETURN(const rules::Position position,
                     rpc::ReadPosition(dictionary.alphabet(), request.position()));
    const rules::Candidates candidates(dictionary.words(position.length()), position);
    const auto seed = request.has_seed() ? std::optional(request.seed()) : std::nullopt;
    ASSIGN_OR_RETURN(const strategies::Advice advice, Ask(position, candidates, seed, budget));

    const bool scores_are_chances = guesser.looks_beyond_candidates || !advice.turned_to.empty();
    v1::GetGuessResponse response =
        WriteAdvice(dictionary, position, candidates, advice, scores_are_chances);
    AddWords(dictionary, candidates, request, response);
    RETURN_IF_ERROR(
        PriceLetters(position, candidates, request.win_chance_steps(), budget, response));
    return response;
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
  if (guesser.uses_weights)
    RETURN_IF_ERROR(rpc::CheckWeights(dictionary, list->weights_fingerprint, guesser.name));
  ReadyGuesser ready = {.guesser = guesser,
                        .dictionary = list->dictionary,
                        .knowledge = {.fingerprint = list->fingerprint,
                                      .weighted_key = list->dictionary.weighted_key(),
                                      .is_category = !list->category.empty(),
                                      .model = list->model.get(),
                                      .solutions = &solutions_.Of(*list)}};
  if (guesser.learns) {
    ASSIGN_OR_RETURN(ready.table, tables_.Read(v1::LEARNT_GAME_HANGMAN));
    ready.knowledge.outcomes = &ready.table->outcomes;
  }
  return ready;
}

absl::StatusOr<v1::GetGuessResponse> GuessRequests::GetGuess(const v1::GetGuessRequest& request,
                                                             search::SearchBudget& budget) {
  if (request.likeliest() < 0 || request.likeliest() > rpc::kMostLikelyWords) {
    return base::Error(base::Reason::kValueOutOfRange,
                       absl::StrCat("likeliest is from 0 to ", rpc::kMostLikelyWords),
                       {{"field", "likeliest"}, {"least", 0}, {"most", rpc::kMostLikelyWords}});
  }
  ASSIGN_OR_RETURN(const ReadyGuesser ready, Prepare(request.strategy(), request.dictionary()));
  const auto ask = [&](const v1::GetGuessRequest& word) { return ready.Explain(word, budget); };
  return request.board().empty() ? ask(request)
                                 : GuessOnBoard(ready.dictionary.alphabet(), request, ask);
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
