#include "cli_client/check/game_script.h"

#include "engine/words/lengths.h"

namespace hangman::check {

absl::StatusOr<referee::RefereedGame> PlayScript(const words::Dictionary& dictionary,
                                                 referee::ClockedPlayer& player,
                                                 const GameScript& script,
                                                 const Observer& observe) {
  const words::Alphabet& alphabet = dictionary.alphabet();
  const bool scripted_guesses = player.side() == api::Side::kChooser;
  referee::ScheduledGame scheduled = script.scheduled;
  if (!scripted_guesses) scheduled.word = alphabet.Spell(script.letters);
  ASSIGN_OR_RETURN(referee::RefereedGame game,
                   referee::RefereedGame::Start(dictionary, scheduled, script.misses));
  referee::RefereedGame* const only = &game;
  for (size_t turn = 0; !game.over(); ++turn) {
    const rules::Position before = game.position();
    if (scripted_guesses) {
      if (turn == script.letters.size()) break;
      game.TakeGuess(alphabet.Spell(script.letters[turn]));
    }
    RETURN_IF_ERROR(player.Move({&only, 1}));
    if (!scripted_guesses && !game.over()) {
      rules::Position after = before;
      after.RecordLetter(game.letter(), words::PlacesOf(game.letter(), script.letters));
      game.TakeAnswer(after.pattern(), scheduled.word);
    }
    if ((game.over() && game.result().forfeited()) || (observe && !observe(before, game))) break;
  }
  return game;
}

GameScript RandomScript(const words::Dictionary& dictionary, api::Side side, int misses,
                        base::Random& random) {
  const auto [length, pick] = words::Lengths::Of(dictionary, dictionary.lengths()).DrawWord(random);
  const words::WordTable& table = dictionary.words(length);
  GameScript script = {.scheduled = {.length = length, .seed = random.Next()},
                       .misses = misses,
                       .letters = words::CopyOf(table.word(pick))};
  if (side == api::Side::kGuesser) return script;

  // Drawing letters from words puts the likely ones first, as a player would. The others follow.
  script.letters.clear();
  words::LetterSet rest = dictionary.alphabet().all();
  for (int draw = 0; draw < 40; ++draw) {
    const words::Letter letter = table.word(random.Below(table.size()))[random.Below(length)];
    if (rest.contains(letter)) script.letters.push_back(letter);
    rest.erase(letter);
  }
  for (const words::Letter letter : rest) script.letters.push_back(letter);
  return script;
}

}  // namespace hangman::check
