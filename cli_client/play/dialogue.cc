#include "cli_client/play/dialogue.h"

#include <algorithm>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"

namespace hangman {
namespace {

constexpr absl::string_view kHowToPlay = "Type a letter, or /word TEXT, /resign, /quit or /help.";

void ShowHelp() {
  Say("  a letter     guess it; one that is not in the word costs a miss");
  Say("  /word TEXT   guess the whole word; a wrong one costs a miss");
  Say("  /resign      give up and see the word");
  Say("  /quit        leave, and keep the game for later");
}

void ShowBoard(const v1::Game& game, bool show_count) {
  const v1::Position& position = game.position();
  std::u32string letters = Decode(position.guessed());
  std::ranges::sort(letters);
  std::string guessed = Spaced(Encode(letters));
  for (const std::string& word : position.wrong_words()) {
    absl::StrAppend(&guessed, guessed.empty() ? "" : " ", Quote(word));
  }
  Say();
  Say(absl::StrCat("Word:        ", position.pattern(), "  (",
                   Counted(std::ssize(Decode(position.pattern())), "letter"), ")"));
  Say(absl::StrCat("Guessed:     ", guessed.empty() ? "nothing yet" : guessed));
  Say(absl::StrCat("Misses left: ", position.misses_left()));
  if (show_count) Say(absl::StrCat("Words left:  ", Grouped(game.candidates())));
}

void ShowAnswer(const v1::Move& move) {
  if (move.limit_reached()) Say("(The search hit its limit, so a simpler strategy answered.)");
  if (move.has_word() && move.places().empty()) {
    Say(absl::StrCat("No, it is not ", Quote(move.word()), "."));
  } else if (move.has_letter() && move.places().empty()) {
    Say(absl::StrCat("No, there is no ", Quote(move.letter()), "."));
  } else if (move.has_letter()) {
    Say(absl::StrCat("Yes, ", Quote(move.letter()), " is in ", Counted(move.places_size(), "place"),
                     "."));
  }
}

void ShowEnding(const v1::Game& game) {
  Say();
  if (game.status() == v1::GAME_STATUS_WON) {
    const int misses = game.misses_allowed() - game.position().misses_left();
    Say(absl::StrCat("Congratulations, you win! You found ", Quote(game.word()), " with ",
                     misses == 0 ? "no misses" : Counted(misses, "miss", "misses"), "."));
  } else {
    Say(absl::StrCat(game.resigned() ? "You gave up." : "You lose: no misses are left.",
                     " The word was ", Quote(game.word()), "."));
  }
  if (!game.played_as().empty()) {
    Say(absl::StrCat("Your opponent was ", game.played_as(),
                     game.cheated() ? ": it was cheating." : ": it kept to one word."));
  }
}

// Asks until a move is accepted or the board has changed. False if the person leaves.
absl::StatusOr<bool> TakeTurn(OpenGame& game) {
  while (true) {
    const std::optional<std::string> line = Ask("Your guess: ");
    if (!line || absl::EqualsIgnoreCase(*line, "/quit")) return false;
    if (line->empty()) {
      Say(kHowToPlay);
      continue;
    }
    if (absl::EqualsIgnoreCase(*line, "/help")) {
      ShowHelp();
      continue;
    }
    const absl::StatusOr<v1::Move> move = game.Play(*line);
    if (move.ok()) {
      ShowAnswer(*move);
      return true;
    }
    if (!OpenGame::IsRefusal(move.status())) return move.status();
    Say(absl::StrCat("Sorry, ", move.status().message(), "."));
    if (absl::IsAborted(move.status())) return true;
    if (line->front() != '/' && Fold(*line).size() > 1) Say(kHowToPlay);
  }
}

}  // namespace

absl::Status PlayDialogue(OpenGame& game, bool show_count) {
  if (!game.over())
    Say(absl::StrCat("You play against ", game.state().strategy(), ". ", kHowToPlay));
  while (!game.over()) {
    ShowBoard(game.state(), show_count);
    ASSIGN_OR_RETURN(const bool stays, TakeTurn(game));
    if (!stays) return absl::OkStatus();
  }
  ShowEnding(game.state());
  return absl::OkStatus();
}

NextGame AskForNextGame() {
  while (const auto line =
             Ask("Play again? (y)es, (n)o, (c)hange settings, (r)eview this game [y]: ")) {
    const std::string answer = absl::AsciiStrToLower(*line);
    if (answer.empty() || answer == "y" || answer == "yes") return NextGame::kSameSettings;
    if (answer == "c" || answer == "change") return NextGame::kNewSettings;
    if (answer == "r" || answer == "review") return NextGame::kReviewFirst;
    if (answer == "n" || answer == "no" || answer == "q" || answer == "/quit") break;
    Say("Sorry, the answer is y, n, c or r.");
  }
  return NextGame::kNone;
}

}  // namespace hangman
