#include "cli_client/games/interactive_game.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "runtime/rpc/labels.h"

namespace hangman::games {
namespace {

std::vector<std::string> HelpInGame() {
  return {"a letter     guess it; one that is not in the word costs a miss",
          "/word TEXT   guess the whole word; a wrong one costs a miss",
          "/clue        ask what the word means",
          "/hint        ask for a good letter",
          "/proof       see that your opponent keeps to one word",
          "/resign      give up and see the word",
          "/quit        leave, and keep the game for later"};
}

std::vector<std::string> DescribeAnswer(const v1::Move& move) {
  std::vector<std::string> sentences;
  if (move.limit_reached()) {
    sentences.emplace_back("(The search hit its limit, so a simpler strategy answered.)");
  }
  if (move.has_word() && move.places().empty()) {
    sentences.push_back(absl::StrCat("No, it is not ", base::Quote(move.word()), "."));
  } else if (move.has_letter() && move.places().empty()) {
    sentences.push_back(absl::StrCat("No, there is no ", base::Quote(move.letter()), "."));
  } else if (move.has_letter()) {
    sentences.push_back(absl::StrCat("Yes, ", base::Quote(move.letter()), " is in ",
                                     base::Counted(move.places_size(), "place"), "."));
  }
  return sentences;
}

std::string Apology(const absl::Status& status) {
  return absl::StrCat("Sorry, ", status.message(), ".");
}

std::string DescribeResult(const InteractiveGame& game) {
  const v1::Game& state = game.remote.state();
  const std::string word = base::Quote(state.safe_word());
  const std::string misses = game.remote.misses() == 0
                                 ? "no misses"
                                 : base::Counted(game.remote.misses(), "miss", "misses");
  const bool found = state.status() == v1::GAME_STATUS_WON;
  if (game.was_over) {
    return absl::StrCat("This game was played already. The word was ", word,
                        found ? ", and it was found with " + misses : ", and it was not found",
                        ".");
  }
  if (found)
    return absl::StrCat("Congratulations, you win! You found ", word, " with ", misses, ".");
  return absl::StrCat(state.resigned() ? "You gave up." : "You lose: no misses are left.",
                      " The word was ", word, ".");
}

// It names no letter.
std::string DailyToShare(const api::RemoteGame& game) {
  const v1::Game& state = game.state();
  std::string share =
      absl::StrCat("To share: Hangman ", state.daily().date(),
                   state.status() == v1::GAME_STATUS_WON ? ", found, " : ", not found, ",
                   game.misses(), "/", state.misses_allowed(), " misses ");
  for (const v1::Move& move : state.moves()) share += move.places().empty() ? "x" : "O";
  return share;
}

std::string DescribeNextDaily(const v1::Daily& daily) {
  const absl::Duration wait = absl::FromUnixSeconds(daily.next_at()) - absl::Now();
  const int64_t minutes = absl::ToInt64Minutes(absl::Ceil(wait, absl::Minutes(1)));
  if (minutes <= 0) return "Today's word is waiting: hangman play --daily";
  return absl::StrCat("The next daily word comes in ",
                      minutes < 60 ? "" : base::Counted(minutes / 60, "hour") + " and ",
                      base::Counted(minutes % 60, "minute"), ".");
}

}  // namespace

absl::StatusOr<v1::Move> InteractiveGame::Move(absl::string_view line) {
  if (!absl::StartsWith(line, "/")) return remote.GuessLetter(line);
  if (absl::EqualsIgnoreCase(line, "/resign")) return remote.Resign();
  if (absl::EqualsIgnoreCase(line, "/clue")) {
    RETURN_IF_ERROR(remote.AskForClue());
    return v1::Move();
  }
  const absl::string_view command = line.substr(0, line.find_first_of(" \t"));
  const absl::string_view word = absl::StripAsciiWhitespace(line.substr(command.size()));
  if (absl::EqualsIgnoreCase(command, "/word") && !word.empty()) return remote.GuessWord(word);
  return absl::InvalidArgumentError(absl::StrCat(
      base::Quote(line), " is not a move; moves: a letter, /word TEXT, /clue, /resign"));
}

absl::StatusOr<InteractiveGame::Reply> InteractiveGame::Take(absl::string_view line) {
  if (absl::EqualsIgnoreCase(line, "/quit")) return Reply{.kind = Reply::kLeaves};
  if (absl::EqualsIgnoreCase(line, "/help")) return Reply{.sentences = HelpInGame()};
  if (absl::EqualsIgnoreCase(line, "/proof")) {
    shows_proof = true;
    return Reply{.sentences = Proof()};
  }
  if (absl::EqualsIgnoreCase(line, "/hint")) {
    const absl::StatusOr<std::vector<std::string>> hint = adviser.Hint(remote.state());
    return Reply{.sentences = hint.value_or(std::vector{Apology(hint.status())})};
  }
  const absl::StatusOr<v1::Move> move = Move(line);
  if (move.ok() && absl::EqualsIgnoreCase(line, "/clue") && remote.state().clue().empty())
    return Reply{.sentences = {"This word has no clue. Try /hint."}};
  if (move.ok()) return Reply{.kind = Reply::kMoved, .sentences = DescribeAnswer(*move)};
  if (absl::IsUnavailable(move.status()) && saved) {
    return Reply{.sentences = {Apology(move.status()), "Try the same move again, or /quit."}};
  }
  if (!api::RemoteGame::IsRefusal(move.status())) return move.status();
  return Reply{.kind = absl::IsAborted(move.status()) ? Reply::kMoved : Reply::kStays,
               .sentences = {Apology(move.status())}};
}

std::string InteractiveGame::Title() const {
  if (list) {
    return absl::StrCat("Word ", list->number, " of ", list->words,
                        list->player.empty() ? "" : ", for ", list->player, ".");
  }
  const v1::Game& state = remote.state();
  if (state.label() == rpc::kFriendLabel) return "You play a word that a friend has set.";
  if (state.has_daily())
    return absl::StrCat("You play the daily word of ", state.daily().date(), ".");
  if (!level.empty()) return level;
  return absl::StrCat("You play against ", state.strategy(), ".");
}

reports::LetterShades InteractiveGame::Guide(std::vector<std::string>& sentences) {
  if (!guides || remote.over()) return {};
  const absl::StatusOr<reports::LetterShades> shades = adviser.Guide(remote.state());
  if (!shades.ok()) sentences.push_back(absl::StrCat("No guide: ", shades.status().message(), "."));
  return shades.value_or(reports::LetterShades());
}

std::vector<std::string> InteractiveGame::Proof() const {
  if (remote.commitment().empty())
    return {"This opponent gives no proof that it keeps to one word."};
  return {"Commitment: " + remote.commitment(),
          "That is a seal on the word. It is opened and checked at the end."};
}

std::vector<std::string> InteractiveGame::Ending() const {
  const v1::Game& state = remote.state();
  std::vector<std::string> sentences = {DescribeResult(*this)};
  // A clue could give a masked word away.
  if (!state.clue().empty() && !state.masked())
    sentences.push_back(absl::StrCat(state.safe_word(), ": ", state.clue()));
  if (!state.played_as().empty()) {
    sentences.push_back(
        absl::StrCat("Your opponent was ", state.played_as(),
                     state.cheated() ? ": it was cheating." : ": it kept to one word."));
  }
  if (was_over && state.label() == rpc::kFriendLabel) {
    sentences.emplace_back(
        "A word that is set is one game, for one player. For several players, the setter can make "
        "a challenge: hangman set --words FILE");
  }
  if (shows_proof && remote.kept_its_word() == true) {
    sentences.push_back("It matches the commitment, with the salt " + state.salt() + ".");
  }
  if (state.has_daily())
    sentences.insert(sentences.end(), {DailyToShare(remote), DescribeNextDaily(state.daily())});
  return sentences;
}

std::string SpacedBoard(const v1::Game& game) {
  if (!game.shown().empty()) return terminal::Spaced(game.shown());
  std::string pattern = game.position().pattern();
  std::ranges::replace(pattern, '-', '_');
  return terminal::Spaced(pattern);
}

}  // namespace hangman::games
