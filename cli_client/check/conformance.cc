#include "cli_client/check/conformance.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/check/game_script.h"
#include "engine/base/text.h"
#include "engine/words/offensive.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/games_in_step.h"

namespace hangman::check {
namespace {

constexpr int kGamesChecked = 24;

Check CheckBrokenBy(const referee::RefereedGame& game, Check otherwise) {
  const referee::Ending ending = game.result().ending;
  if (ending == referee::Ending::kTimeout || ending == referee::Ending::kLostConnection)
    return Check::kClock;
  const bool at_the_end = game.position().outcome() != rules::Outcome::kPlaying;
  return ending == referee::Ending::kLie && at_the_end ? Check::kWord : otherwise;
}

// Returns the game in one line, or nothing if the bot broke a rule in it.
std::optional<std::string> Examine(const words::Dictionary& dictionary,
                                   referee::ClockedPlayer& player, const GameScript& script,
                                   Check check, Findings& findings) {
  if (findings.Failed(Check::kClock)) return std::nullopt;
  const absl::StatusOr<referee::RefereedGame> game = PlayScript(dictionary, player, script);
  findings.Expect(Check::kClock, game.ok(), std::string(game.status().message()));
  if (!game.ok()) return std::nullopt;
  const referee::GameResult& result = game->result();
  if (result.forfeited()) {
    findings.Expect(CheckBrokenBy(*game, check), false, referee::DescribeForfeit(result));
    return std::nullopt;
  }
  findings.Note(check);
  if (player.side() == api::Side::kChooser) findings.Note(Check::kWord);
  return absl::StrCat(base::Quote(result.guessed), " to ", result.pattern, " with the word ",
                      words::Masked(result.word));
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
  const api::Side side = bot.calls->side();
  referee::ClockedPlayer singly(bot.calls, limits, /*batches=*/false);
  referee::ClockedPlayer in_batches(bot.calls, limits, /*batches=*/true);
  const absl::StatusOr<bool> takes_batches = rpc::TakesBatches(bot.calls->SendEmptyBatch());
  // One that fails an empty batch has its batches checked all the same.
  const bool offers_batches = takes_batches.value_or(true);
  // A chooser must repeat a game from its seed. A guesser that uses chance need not take one.
  const bool repeatable = side == api::Side::kChooser || bot.deterministic;
  const int unlimited = dictionary.alphabet().size();
  base::Random random(seed);

  for (int number = 0; number < kGamesChecked; ++number) {
    const std::array<int, 3> misses = {unlimited, rules::kDefaultMisses, 1};
    GameScript script = RandomScript(dictionary, side, misses[number % misses.size()], random);
    const std::optional<std::string> game =
        Examine(dictionary, singly, script, Check::kMoves, findings);
    const auto expect_same = [&](referee::ClockedPlayer& player, Check check) {
      const std::optional<std::string> again = Examine(dictionary, player, script, check, findings);
      if (game && again && repeatable) {
        findings.Expect(check, *again == *game,
                        absl::StrCat("one game went ", *game, ", and then ", *again));
      }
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
