// Giving up never pays.

#include <gmock/gmock.h>

#include <cmath>

#include "cli_client/referee/ranking.h"
#include "cli_client/referee/refereed_game.h"
#include "engine/base/random.h"
#include "tests/support/status.h"
#include "tests/support/words.h"

namespace hangman::referee {
namespace {

constexpr int kMissesAllowed = 4;

// Random letters against a random word. `side` forfeits at move `last` if the game gets that far.
GameResult PlayRandomly(const words::Dictionary& dictionary, uint64_t seed, api::Side side,
                        int last) {
  base::Random random(seed);
  const words::WordTable& table = dictionary.words(4);
  const auto any_word = [&] { return table.word(random.Below(table.size())); };
  const words::WordView word = any_word();
  RefereedGame game = Must(RefereedGame::Start(dictionary, {.length = 4}, kMissesAllowed));
  while (!game.over()) {
    const words::Letter letter = any_word()[random.Below(4)];
    if (game.position().guessed().contains(letter)) continue;
    if (game.position().guessed().size() == last) {
      game.Forfeit(side, static_cast<Ending>(2 + random.Below(6)), "gave up");
      break;
    }
    game.TakeGuess(dictionary.alphabet().Spell(letter));
    rules::Position after = game.position();
    after.RecordLetter(letter, words::PlacesOf(letter, word));
    game.TakeAnswer(after.pattern(), dictionary.alphabet().Spell(word));
  }
  return game.result();
}

TEST(Forfeit, AtAnyMoveNeverImprovesThatSidesResult) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  int made_worse = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    for (const api::Side side : {api::Side::kChooser, api::Side::kGuesser}) {
      const GameResult played_out = PlayRandomly(dictionary, seed, side, -1);
      for (int last = 0; last < std::ssize(played_out.guessed); ++last) {
        PairingTally plays_on = {.misses_allowed = kMissesAllowed, .paired = true, .scheduled = 1};
        PairingTally gives_up = plays_on;
        plays_on.Add(played_out);
        gives_up.Add(PlayRandomly(dictionary, seed, side, last));
        ASSERT_EQ(gives_up.total.forfeits(), 1);
        EXPECT_FALSE(IsAhead(gives_up, plays_on, side)) << seed;
        made_worse += IsAhead(plays_on, gives_up, side) ? 1 : 0;

        const Comparison comparison =
            Compare(std::vector<Rivals>{{&gives_up, &plays_on}}, side, /*until_decided=*/false)
                .at(0);
        EXPECT_LE(comparison.wins.mean, 0) << seed;
        const double more_misses =
            comparison.misses.value_or(Difference{.mean = std::nan("")}).mean;
        EXPECT_GE(side == api::Side::kGuesser ? more_misses : -more_misses, 0) << seed;
      }
    }
  }
  EXPECT_GT(made_worse, 1000);
}

TEST(Forfeit, APlayerThatStopsWhileItIsAheadIsNotRanked) {
  MatchResult result = {.guessers = 2,
                        .pairings = {2, {.misses_allowed = 6, .paired = true, .scheduled = 40}}};
  for (int64_t index = 0; index < 40; ++index) {
    if (index < 20) result.pairings[0].Add({.scheduled = {.index = index}});
    result.pairings[1].Add({.scheduled = {.index = index},
                            .ending = Ending::kOutOfMisses,
                            .loser = api::Side::kGuesser});
  }
  result.pairings[0].ended_early = "it went away";
  EXPECT_THAT(result.Comparisons(api::Side::kGuesser), testing::IsEmpty());
  EXPECT_EQ(RankingsOf(result).size(), 2);
}

}  // namespace
}  // namespace hangman::referee
