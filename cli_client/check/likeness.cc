#include "cli_client/check/likeness.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "cli_client/check/shrinking.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/rules/candidates.h"

namespace hangman::check {
namespace {

Finding Difference(bool is_tie, const std::string& detail) {
  if (!is_tie) return {.verdict = Verdict::kFail, .detail = detail};
  return {.verdict = Verdict::kTieBreak, .detail = "only a tie-break differs: " + detail};
}

Finding JudgeAnswer(const words::Dictionary& dictionary, const rules::Position& given,
                    const rules::Position& expected, const std::string& reference) {
  if (given == expected) return {};
  const words::WordTable& table = dictionary.words(given.length());
  const int kept = rules::Candidates(table, given).size();
  const int best = rules::Candidates(table, expected).size();
  return Difference(
      kept == best,
      absl::StrCat("at length ", given.length(), ", guess ",
                   base::Quote(given.alphabet().Spell(given.guessed_in_order())), ": it answers ",
                   given.pattern(), " (", base::Counted(kept, "word"), "), and ", reference,
                   " answers ", expected.pattern(), " (", base::Counted(best, "word"), ")"));
}

// A tie can be told only if the reference gives the letters scores, as the built-in guessers do.
Finding JudgeGuess(const rules::Position& position, const std::string& given,
                   const v1::GetGuessResponse& expected, const std::string& reference) {
  if (given == expected.letter()) return {};
  const auto score_of = [&](const std::string& letter) -> std::optional<double> {
    const auto ranked =
        std::ranges::find(expected.letters(), letter, &v1::GetGuessResponse::RankedLetter::letter);
    return ranked == expected.letters().end() ? std::nullopt : std::optional(ranked->score());
  };
  const auto described = [&](const std::string& letter) {
    const std::optional<double> score = score_of(letter);
    return base::Quote(letter) + (score ? absl::StrCat(" (score ", *score, ")") : "");
  };
  const std::string guessed = position.alphabet().Spell(position.guessed_in_order());
  return Difference(score_of(given) && score_of(given) == score_of(expected.letter()),
                    absl::StrCat("at ", position.pattern(),
                                 guessed.empty() ? "" : " after " + base::Quote(guessed),
                                 ", it guesses ", described(given), ", and ", reference,
                                 " guesses ", described(expected.letter())));
}

// The game's worst difference. A chooser's game ends at its first, since the two then hold other
// words.
absl::StatusOr<Finding> CompareIn(const GameScript& script, Reference& reference,
                                  const words::Dictionary& dictionary,
                                  referee::ClockedPlayer& bot) {
  const api::Side side = bot.side();
  std::vector<rules::Position> answers;
  if (side == api::Side::kChooser) {
    ASSIGN_OR_RETURN(answers, reference.AnswersIn(script));
  }
  Finding worst;
  absl::Status status;
  const auto observe = [&](const rules::Position& before, const referee::RefereedGame& after) {
    if (side == api::Side::kChooser) {
      worst = JudgeAnswer(dictionary, after.position(), answers[before.guessed_in_order().size()],
                          reference.name());
      if (worst.verdict != Verdict::kPass) worst.game = FailingGame::Of(script, side, after);
      return worst.verdict == Verdict::kPass;
    }
    const absl::StatusOr<v1::GetGuessResponse> expected = reference.GuessAt(before);
    status = expected.status();
    const Finding found =
        status.ok() ? JudgeGuess(before, after.guess(), *expected, reference.name()) : Finding();
    if (found.verdict > worst.verdict) {
      worst = found;
      worst.game = FailingGame{.script = script, .position = before, .forfeited = false};
    }
    return status.ok() && worst.verdict != Verdict::kFail;
  };
  const absl::StatusOr<referee::RefereedGame> game = PlayScript(dictionary, bot, script, observe);
  RETURN_IF_ERROR(status);
  if (!game.ok())
    return Finding{.verdict = Verdict::kFail, .detail = std::string(game.status().message())};
  return game->result().forfeited() ? ForfeitIn(script, side, *game) : worst;
}

}  // namespace

absl::StatusOr<Finding> CompareWithReference(Reference& reference,
                                             const words::Dictionary& dictionary,
                                             referee::ClockedPlayer& bot, absl::Duration time) {
  const auto judge = [&](const GameScript& script) {
    return CompareIn(script, reference, dictionary, bot);
  };
  const std::vector<GameScript>& games = reference.GamesFor(bot.side());
  const absl::Time deadline = absl::Now() + time;
  Finding worst;
  size_t played = 0;
  for (; played < games.size() && worst.verdict != Verdict::kFail && absl::Now() < deadline;
       ++played) {
    ASSIGN_OR_RETURN(const Finding found, judge(games[played]));
    if (found.verdict > worst.verdict) worst = found;
  }
  if (worst.verdict == Verdict::kPass && played < games.size()) {
    worst.detail = absl::StrCat("it is slow, so it was compared on only ", played, " of ",
                                base::Counted(std::ssize(games), "game"));
  }
  if (bot.side() == api::Side::kChooser) {
    ASSIGN_OR_RETURN(worst, Shrink(worst, judge));
  }
  if (worst.game && !worst.game->forfeited)
    RETURN_IF_ERROR(reference.CheckIsSteadyIn(*worst.game, bot.side()));
  return worst;
}

}  // namespace hangman::check
