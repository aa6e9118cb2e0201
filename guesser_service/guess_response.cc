#include "guesser_service/guess_response.h"

#include <string>

#include "engine/words/offensive.h"

namespace hangman::guesser_service {
namespace {

constexpr int kMostWordsListed = 24;

// For each of `letters`, the share of the candidates' weight that holds it.
words::LetterChances SharesByWeight(const rules::Candidates& candidates, words::LetterSet letters) {
  const words::WordTable& table = candidates.table();
  words::LetterChances shares{};
  double total = 0;
  for (const words::WordId id : candidates.words().ids()) {
    total += table.weight(id);
    for (const words::Letter letter : table.letters(id) & letters)
      shares[letter] += table.weight(id);
  }
  for (double& share : shares) share = total > 0 ? share / total : 0;
  return shares;
}

}  // namespace

v1::GetGuessResponse WriteAdvice(const words::Dictionary& dictionary,
                                 const rules::Position& position,
                                 const rules::Candidates& candidates,
                                 const strategies::Advice& advice, bool scores_are_chances) {
  const words::Alphabet& alphabet = dictionary.alphabet();
  v1::GetGuessResponse response;
  response.set_letter(alphabet.Spell(advice.letter));
  response.set_candidates(candidates.size());
  response.set_proven(advice.forced_win == true);
  if (advice.forced_win) response.set_forced_win(*advice.forced_win);
  response.set_limit_reached(advice.limit_reached);
  response.set_turned_to(std::string(advice.turned_to));
  if (advice.unlisted) response.set_unlisted_chance(*advice.unlisted);
  if (advice.word) {
    const std::string word = dictionary.Spelling(candidates.table().word(*advice.word));
    if (!words::IsOffensive(word)) response.set_word(word);
  }
  const words::LetterCounts holders = candidates.CountHolders(position.unguessed());
  const words::LetterChances shares = scores_are_chances
                                          ? words::LetterChances()
                                          : SharesByWeight(candidates, position.unguessed());
  for (const words::Letter letter : strategies::Rank(advice, position.unguessed())) {
    v1::GetGuessResponse::RankedLetter* ranked = response.add_letters();
    ranked->set_letter(alphabet.Spell(letter));
    ranked->set_words(holders[letter]);
    ranked->set_score(static_cast<double>(advice.scores[letter]) / advice.unit);
    ranked->set_chance(scores_are_chances ? ranked->score() : shares[letter]);
  }
  return response;
}

void AddWords(const words::Dictionary& dictionary, const rules::Candidates& candidates,
              const v1::GetGuessRequest& request, v1::GetGuessResponse& response) {
  const words::WordTable& table = candidates.table();
  if (response.candidates() <= kMostWordsListed) {
    for (const words::WordId id : candidates.words().ids())
      response.add_words(dictionary.Spelling(table.word(id)));
    WithholdOffensive(request, response);
  }
  if (request.likeliest() == 0) return;
  double total = 0;
  for (const words::WordId id : candidates.words().ids()) total += table.weight(id);
  candidates.VisitByWeight([&](words::WordId id) {
    const std::string word = dictionary.Spelling(table.word(id));
    if (!request.with_offensive() && words::IsOffensive(word)) {
      response.set_withheld(response.withheld() + 1);
      return true;
    }
    v1::GetGuessResponse::LikelyWord& likely = *response.add_likeliest();
    likely.set_word(word);
    likely.set_spelling(dictionary.EntryOf(table.length(), id).written);
    const double share = total > 0 ? table.weight(id) / total : 1.0 / response.candidates();
    likely.set_chance(share * (1 - response.unlisted_chance()));
    return response.likeliest_size() < request.likeliest();
  });
}

void WithholdOffensive(const v1::GetGuessRequest& request, v1::GetGuessResponse& response) {
  for (int i = response.words_size() - 1; i >= 0 && !request.with_offensive(); --i) {
    if (!words::IsOffensive(response.words(i))) continue;
    response.mutable_words()->DeleteSubrange(i, 1);
    if (request.likeliest() == 0) response.set_withheld(response.withheld() + 1);
  }
}

}  // namespace hangman::guesser_service
