#include "cli_client/check/trial.h"

namespace hangman {

absl::StatusOr<LiveGame> PlayTrial(const Dictionary& dictionary, Seat& seat, const Trial& trial,
                                   const Observer& observe) {
  const Alphabet& alphabet = dictionary.alphabet();
  const bool scripted_guesses = seat.side() == Side::kChooser;
  Fixture fixture = trial.fixture;
  if (!scripted_guesses) fixture.word = alphabet.Spell(trial.script);
  ASSIGN_OR_RETURN(LiveGame game, LiveGame::Start(dictionary, fixture, trial.misses));
  LiveGame* const only = &game;
  for (size_t turn = 0; !game.over(); ++turn) {
    const Position before = game.position();
    if (scripted_guesses) {
      if (turn == trial.script.size()) break;
      game.TakeGuess(alphabet.Spell(trial.script[turn]));
    }
    RETURN_IF_ERROR(seat.Move({&only, 1}));
    if (!scripted_guesses && !game.over()) {
      Position after = before;
      after.RecordLetter(game.letter(), PlacesOf(game.letter(), trial.script));
      game.TakeAnswer(after.pattern(), fixture.word);
    }
    if ((game.over() && game.result().forfeited()) || (observe && !observe(before, game))) break;
  }
  return game;
}

Trial RandomTrial(const Dictionary& dictionary, Side side, int misses, Random& random) {
  int words = 0;
  for (const int length : dictionary.lengths()) words += dictionary.words(length).size();
  int pick = random.Below(words);
  int length = 1;
  for (; pick >= dictionary.words(length).size(); ++length) pick -= dictionary.words(length).size();
  const WordTable& table = dictionary.words(length);
  Trial trial = {.fixture = {.length = length, .seed = random.Next()},
                 .misses = misses,
                 .script = CopyOf(table.word(pick))};
  if (side == Side::kGuesser) return trial;

  // Letters drawn from words come likely ones first, as a player's would. Then all the others.
  trial.script.clear();
  LetterSet rest = dictionary.alphabet().all();
  for (int draw = 0; draw < 40; ++draw) {
    const Letter letter = table.word(random.Below(table.size()))[random.Below(length)];
    if (rest.contains(letter)) trial.script.push_back(letter);
    rest.erase(letter);
  }
  for (const Letter letter : rest) trial.script.push_back(letter);
  return trial;
}

}  // namespace hangman
