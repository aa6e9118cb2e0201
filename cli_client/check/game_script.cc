#include "cli_client/check/game_script.h"

#include <algorithm>
#include <utility>

#include "engine/rules/deal.h"
#include "engine/words/lengths.h"

namespace hangman::check {

absl::StatusOr<referee::RefereedGame> PlayScript(const words::Dictionary& dictionary,
                                                 referee::ClockedPlayer& player,
                                                 const GameScript& script,
                                                 const Observer& observe) {
  const words::Alphabet& alphabet = dictionary.alphabet();
  const bool scripted_guesses = player.side() == api::Side::kChooser;
  const words::Lengths only_length = words::Lengths::Of(dictionary, {&script.length, 1});
  referee::ScheduledGame scheduled = {
      .length = script.length,
      .seed = rules::Deal::Draw(only_length, base::Random::At(script.seed, 0)).seed};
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

FailingGame FailingGame::Of(GameScript script, api::Side side, const referee::RefereedGame& game) {
  const bool forfeited = game.over() && game.result().forfeited();
  const rules::Position& position = game.position();
  if (side == api::Side::kChooser) {
    // An answer that was refused is not on the board.
    const size_t refused = forfeited && position.outcome() == rules::Outcome::kPlaying ? 1 : 0;
    script.letters.resize(
        std::min(script.letters.size(), position.guessed_in_order().size() + refused));
  }
  return {.script = std::move(script), .position = position, .forfeited = forfeited};
}

GameScript RandomScript(const words::Dictionary& dictionary, api::Side side, int length, int misses,
                        base::Random& random) {
  const words::WordTable& table = dictionary.words(length);
  GameScript script = {.length = length,
                       .seed = static_cast<uint64_t>(random.Below(100'000)),
                       .misses = misses,
                       .letters = words::CopyOf(table.word(random.Below(table.size())))};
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
