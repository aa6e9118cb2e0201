#include "cli_client/check/conformance.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "cli_client/check/game_script.h"
#include "cli_client/check/shrinking.h"
#include "engine/base/text.h"
#include "engine/words/lengths.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/games_in_step.h"
#include "runtime/system/entropy.h"

namespace hangman::check {
namespace {

constexpr int kGamesChecked = 24;
// A slow bot is spared the games that have not begun by then.
constexpr absl::Duration kPlayTime = absl::Seconds(30);

Check CheckBrokenBy(const referee::RefereedGame& game, Check otherwise) {
  const referee::Ending ending = game.result().ending;
  if (ending == referee::Ending::kTimeout || ending == referee::Ending::kLostConnection)
    return Check::kClock;
  const bool at_the_end = game.position().outcome() != rules::Outcome::kPlaying;
  return ending == referee::Ending::kLie && at_the_end ? Check::kWord : otherwise;
}

// The same forfeit, in as short a game as can be found.
Finding ShortestForfeit(const words::Dictionary& dictionary, referee::ClockedPlayer& player,
                        const GameScript& script, const referee::RefereedGame& game) {
  const referee::Ending ending = game.result().ending;
  Finding found = ForfeitIn(script, player.side(), game);
  if (player.side() == api::Side::kGuesser || ending == referee::Ending::kTimeout) return found;
  const auto judge = [&](const GameScript& shorter) -> absl::StatusOr<Finding> {
    const absl::StatusOr<referee::RefereedGame> again = PlayScript(dictionary, player, shorter);
    const bool same = again.ok() && again->over() && again->result().ending == ending &&
                      CheckBrokenBy(*again, Check::kMoves) == CheckBrokenBy(game, Check::kMoves);
    return same ? ForfeitIn(shorter, player.side(), *again) : Finding();
  };
  return Shrink(found, judge).value_or(found);
}

// Returns the game, or nothing if the bot broke a rule in it or has failed this check before.
std::optional<referee::RefereedGame> Examine(const words::Dictionary& dictionary,
                                             referee::ClockedPlayer& player,
                                             const GameScript& script, Check check,
                                             Findings& findings) {
  if (findings.Failed(Check::kClock) || findings.Failed(check)) return std::nullopt;
  absl::StatusOr<referee::RefereedGame> game = PlayScript(dictionary, player, script);
  findings.Expect(Check::kClock, game.ok(), std::string(game.status().message()));
  if (!game.ok()) return std::nullopt;
  if (game->result().forfeited()) {
    const Check broken = CheckBrokenBy(*game, check);
    if (broken == Check::kClock) findings.all().erase(check);  // It has not passed that yet.
    if (!findings.Failed(broken))
      findings.Note(broken, ShortestForfeit(dictionary, player, script, *game));
    return std::nullopt;
  }
  findings.Note(check);
  if (player.side() == api::Side::kChooser) findings.Note(Check::kWord);
  return *std::move(game);
}

// The final word may differ, since a chooser may name any word that is left.
Finding CompareRepeats(const GameScript& script, api::Side side, const referee::RefereedGame& game,
                       const referee::RefereedGame& again) {
  if (game.position() == again.position()) return {};
  const words::WordView first = game.position().guessed_in_order();
  const words::WordView second = again.position().guessed_in_order();
  const auto differs = std::ranges::mismatch(first, second, [&](words::Letter a, words::Letter b) {
    return a == b && game.position().AnswerTo(a) == again.position().AnswerTo(b);
  });
  // Each game as it stood after the first move that differs.
  const size_t moves = differs.in1 - first.begin() + 1;
  const auto course = [&](const rules::Position& last) {
    const words::WordView guesses =
        last.guessed_in_order().first(std::min(moves, last.guessed_in_order().size()));
    std::string pattern;
    for (int place = 0; place < last.length(); ++place) {
      const bool shown =
          !last.hidden().contains(place) && std::ranges::count(guesses, last.shown(place)) > 0;
      pattern += shown ? last.alphabet().Spell(last.shown(place)) : "-";
    }
    return absl::StrCat(base::Quote(last.alphabet().Spell(guesses)), " to ", pattern);
  };
  Finding finding = {
      .verdict = Verdict::kFail,
      .detail = absl::StrCat("one game went ", course(game.position()), ", and then ",
                             course(again.position()),
                             "; it should forget each game, and take any chance from the seed")};
  if (side == api::Side::kChooser) {
    finding.game = FailingGame::Of(script, side, game);
    finding.game->script.letters.resize(moves);
  }
  return finding;
}

template <typename Response>
void ExpectRefusal(const absl::StatusOr<Response>& response, absl::StatusCode code,
                   absl::string_view what, Findings& findings) {
  findings.Expect(Check::kRefuse, response.status().code() == code,
                  absl::StrCat(what, " got ", absl::StatusCodeToString(response.status().code()),
                               ", not ", absl::StatusCodeToString(code)));
}

}  // namespace

void CheckPlay(const words::Dictionary& dictionary, const referee::ConnectedPlayer& bot,
               const referee::TimeLimits& limits, uint64_t seed, Findings& findings) {
  const api::Side side = bot.calls()->side();
  referee::ClockedPlayer singly(bot.calls(), limits, /*batches=*/false);
  referee::ClockedPlayer in_batches(bot.calls(), limits, /*batches=*/true);
  const absl::StatusOr<bool> takes_batches = rpc::TakesBatches(bot.calls()->SendEmptyBatch());
  // One that fails an empty batch has its batches checked all the same.
  const bool offers_batches = takes_batches.value_or(true);
  // A chooser must repeat a game from its seed. A guesser that uses chance need not take one.
  const bool repeatable = side == api::Side::kChooser || bot.deterministic;
  const int unlimited = dictionary.alphabet().size();
  base::Random random(seed);

  const words::Lengths lengths = words::Lengths::Of(dictionary, dictionary.lengths());
  const absl::Time deadline = absl::Now() + kPlayTime;
  for (int number = 0; number < kGamesChecked && absl::Now() < deadline; ++number) {
    // The shortest kind of game comes first, so that a fault is shown in it if it can be.
    const std::array<int, 3> misses = {1, rules::kDefaultMisses, unlimited};
    GameScript script = RandomScript(dictionary, side, lengths.Draw(random),
                                     misses[number % misses.size()], random);
    const std::optional<referee::RefereedGame> game =
        Examine(dictionary, singly, script, Check::kMoves, findings);
    const auto expect_same = [&](referee::ClockedPlayer& player, Check check) {
      const std::optional<referee::RefereedGame> again =
          Examine(dictionary, player, script, check, findings);
      if (game && again && repeatable)
        findings.Note(check, CompareRepeats(script, side, *game, *again));
    };
    if (game && repeatable && number < kGamesChecked / 4) expect_same(singly, Check::kRepeat);
    if (game && offers_batches) expect_same(in_batches, Check::kBatch);

    if (side == api::Side::kGuesser && number < kGamesChecked / 4) {
      for (words::Letter& letter : script.letters) letter = random.Below(unlimited);
      Examine(dictionary, singly, script, Check::kUnlisted, findings);
    }
  }
}

void CheckApi(const api::ChooserClient& client, const referee::ConnectedPlayer& bot,
              const word_files::NamedDictionary& list, Findings& findings) {
  v1::StartGameRequest start;
  start.set_strategy(bot.strategy);
  *start.mutable_dictionary() = rpc::RefTo(list);
  start.set_length(words::kMaxLength + 1);
  ExpectRefusal(client.Call(&api::ChooserStub::StartGame, start, api::kQuickCall),
                absl::StatusCode::kInvalidArgument, "a length without words", findings);

  // The alphabet's last letter is likely to miss, so a retry that is counted twice will show.
  const words::Alphabet& alphabet = list.dictionary.alphabet();
  v1::GuessRequest guess;
  guess.set_game_id("no-such-game");
  guess.set_turn(1);
  guess.set_letter(alphabet.Spell(static_cast<words::Letter>(alphabet.size() - 1)));
  ExpectRefusal(client.Call(&api::ChooserStub::Guess, guess, api::kQuickCall),
                absl::StatusCode::kNotFound, "an unknown game", findings);

  start.set_length(list.dictionary.lengths().back());
  start.set_misses(rules::kDefaultMisses);
  start.set_request_id(system::SecretId());
  const auto started = client.Call(&api::ChooserStub::StartGame, start, api::kQuickCall);
  guess.set_game_id(started.ok() ? started->game().id() : "");
  const auto first = client.Call(&api::ChooserStub::Guess, guess, api::kQuickCall);
  if (!started.ok() || !first.ok()) {
    findings.Expect(Check::kMoves, false,
                    absl::StrCat("it refused a legal call: ",
                                 (started.ok() ? first.status() : started.status()).message()));
    return;
  }
  if (first->game().status() != v1::GAME_STATUS_PLAYING) return;
  findings.Expect(Check::kWord, started->game().word().empty() && first->game().word().empty(),
                  "it told its word before the end");
  const auto second = client.Call(&api::ChooserStub::Guess, guess, api::kQuickCall);
  findings.Expect(Check::kRetry,
                  second.ok() && second->game().position().SerializeAsString() ==
                                     first->game().position().SerializeAsString(),
                  "a repeat of turn 1 did not get the first answer again");
  guess.set_turn(2);
  ExpectRefusal(client.Call(&api::ChooserStub::Guess, guess, api::kQuickCall),
                absl::StatusCode::kAlreadyExists, "a repeated letter", findings);
}

void CheckApi(const api::GuesserClient& client, const referee::ConnectedPlayer& bot,
              const word_files::NamedDictionary& list, Findings& findings) {
  v1::GetGuessRequest request;
  request.set_strategy(bot.strategy);
  *request.mutable_dictionary() = rpc::RefTo(list);
  request.mutable_position()->set_misses_left(rules::kDefaultMisses);
  ExpectRefusal(client.Call(&api::GuesserStub::GetGuess, request, api::kQuickCall),
                absl::StatusCode::kInvalidArgument, "an empty pattern", findings);
}

}  // namespace hangman::check
