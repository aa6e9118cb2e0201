#include "tests/support/reference.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/support/generators.h"
#include "tests/support/playing.h"

namespace hangman::strategies {
namespace {

RC_GTEST_PROP(AgainstTheReference, EvilKeepsTheSameFamilies, ()) {
  const int length = PickNumber(1, 6);
  const int letters = PickNumber(2, 8);
  Words candidates = PickWords(length, letters, 200);
  const words::Dictionary dictionary = DictionaryOf(candidates);
  ChoosersGame game = NewGame(dictionary, "evil", length, 26);
  std::string pattern(length, '-');
  for (const char letter : PickGuesses(letters)) {
    if (game.position().outcome() != rules::Outcome::kPlaying) break;
    pattern = reference::EvilMove(candidates, pattern, letter);
    RC_ASSERT(Guess(game, std::string(1, letter)) == pattern);
    RC_ASSERT(CandidatesIn(dictionary, game.position()) == candidates);
    RC_ASSERT(FinalWord(game) == candidates.front());
  }
}

RC_GTEST_PROP(AgainstTheReference, CandidatesAndGuessesAreTheSame, ()) {
  const int length = PickNumber(1, 6);
  const int letters = PickNumber(2, 8);
  const Words words = PickWords(length, letters, 200);
  const words::Dictionary dictionary = DictionaryOf(words);
  const std::string secret = PickWords(length, letters, 1).front();  // Often not in the list.

  std::string pattern(length, '-');
  std::string guessed;
  rules::Candidates narrowed(dictionary.words(length), At(dictionary, pattern));
  for (const char letter : PickGuesses(letters)) {
    if (pattern == secret) break;
    const rules::Position position = At(dictionary, pattern, guessed);
    const Words expected = reference::Candidates(words, pattern, guessed);
    RC_ASSERT(CandidatesIn(dictionary, position) == expected);
    RC_ASSERT(Spell(dictionary, narrowed.table(), narrowed.words()) == expected);
    RC_ASSERT(LetterIn(dictionary, "frequency", position)[0] ==
              reference::Frequency(expected, guessed));
    RC_ASSERT(LetterIn(dictionary, "coverage", position)[0] ==
              reference::Coverage(expected, guessed));

    guessed += letter;
    pattern = reference::Reveal(secret, pattern, letter);
    const auto index = static_cast<words::Letter>(letter - 'a');
    narrowed.Narrow(index, At(dictionary, pattern).AnswerTo(index));
  }
}

}  // namespace
}  // namespace hangman::strategies
