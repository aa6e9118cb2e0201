#include "guesser_service/guess_requests.h"

#include <string>

#include "engine/status_macros.h"
#include "runtime/batch.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

constexpr int kMostWordsListed = 24;

}  // namespace

struct GuessRequests::ReadyGuesser {
  const Guesser& guesser;
  const Dictionary& dictionary;
  Knowledge knowledge;
  std::shared_ptr<const LearntTable::Contents> table;  // Holds knowledge.experience.
};

absl::StatusOr<GuessRequests::ReadyGuesser> GuessRequests::Prepare(
    const std::string& strategy, const v1::DictionaryRef& dictionary) {
  ASSIGN_OR_RETURN(const Guesser* guesser, FindGuesser(strategy));
  ASSIGN_OR_RETURN(const NamedDictionary* list, FindDictionary(catalog_, dictionary));
  ReadyGuesser ready = {.guesser = *guesser,
                        .dictionary = list->dictionary,
                        .knowledge = {.fingerprint = list->fingerprint}};
  if (guesser->learns) {
    ASSIGN_OR_RETURN(ready.table, tables_.Read(v1::LEARNT_GAME_HANGMAN));
    ready.knowledge.outcomes = &ready.table->outcomes;
  }
  const std::lock_guard lock(mutex_);
  ready.knowledge.model = &models_.try_emplace(list, list->dictionary).first->second;
  return ready;
}

absl::StatusOr<v1::GetGuessResponse> GuessRequests::Once(const v1::GetGuessRequest& request,
                                                         SearchBudget& budget) {
  ASSIGN_OR_RETURN(const ReadyGuesser player, Prepare(request.strategy(), request.dictionary()));
  const Alphabet& alphabet = player.dictionary.alphabet();
  ASSIGN_OR_RETURN(const Position position, ReadPosition(alphabet, request.position()));
  const Candidates candidates(player.dictionary.words(position.length()), position);
  ASSIGN_OR_RETURN(const Advice advice,
                   Advise(player.guesser, position, candidates, budget, player.knowledge));

  v1::GetGuessResponse response;
  response.set_letter(alphabet.Spell(advice.letter));
  response.set_candidates(candidates.size());
  response.set_proven(advice.forced_win == true);
  if (advice.forced_win) response.set_forced_win(*advice.forced_win);
  response.set_limit_reached(advice.limit_reached);
  response.set_turned_to(std::string(advice.turned_to));
  const LetterCounts holders = candidates.CountHolders(position.unguessed());
  for (const Letter letter : Rank(advice, position.unguessed())) {
    v1::GetGuessResponse::RankedLetter* ranked = response.add_letters();
    ranked->set_letter(alphabet.Spell(letter));
    ranked->set_words(holders[letter]);
    ranked->set_score(static_cast<double>(advice.scores[letter]) / advice.unit);
  }
  if (response.candidates() <= kMostWordsListed) {
    for (const WordId id : candidates.words().ids()) {
      response.add_words(player.dictionary.Spelling(candidates.table().word(id)));
    }
  }
  return response;
}

absl::StatusOr<v1::GuessBatchResponse> GuessRequests::Many(const v1::GuessBatchRequest& request,
                                                           SearchBudget& budget) {
  ASSIGN_OR_RETURN(const ReadyGuesser player, Prepare(request.strategy(), request.dictionary()));
  const Alphabet& alphabet = player.dictionary.alphabet();
  v1::GuessBatchResponse response;
  RETURN_IF_ERROR(ReplyToBatch(
      request.positions(), *response.mutable_guesses(),
      [](const v1::Position& position) { return position.SerializeAsString(); },
      [&](const v1::Position& message, v1::GuessBatchResponse::Guess& guess) -> absl::Status {
        ASSIGN_OR_RETURN(const Position position, ReadPosition(alphabet, message));
        const Candidates candidates(player.dictionary.words(position.length()), position);
        ASSIGN_OR_RETURN(const Advice advice,
                         Advise(player.guesser, position, candidates, budget, player.knowledge));
        guess.set_letter(alphabet.Spell(advice.letter));
        guess.set_limit_reached(advice.limit_reached);
        return absl::OkStatus();
      }));
  return response;
}

}  // namespace hangman
