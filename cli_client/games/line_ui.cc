#include <algorithm>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "cli_client/games/game_ui.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/screen.h"
#include "engine/base/text.h"

namespace hangman::games {
namespace {

constexpr absl::string_view kHowToPlay =
    "Type a letter, or /clue, /hint, /word TEXT, /resign, /quit or /help.";

void ShowBoard(InteractiveGame& game) {
  const v1::Game& state = game.remote.state();
  const v1::Position& position = state.position();
  std::u32string letters = base::Decode(position.guessed());
  std::ranges::sort(letters);
  std::string guessed = terminal::Spaced(base::Encode(letters));
  for (const std::string& word : position.wrong_words()) {
    absl::StrAppend(&guessed, guessed.empty() ? "" : " ", base::Quote(word));
  }
  terminal::Say();
  terminal::Say(absl::StrCat(
      "Word:        ",
      state.shown().empty() && !game.list ? position.pattern() : SpacedBoard(state), "  (",
      base::Counted(std::ssize(base::Decode(position.pattern())), "letter"), ")"));
  if (!state.category().empty()) terminal::Say("Category:    " + state.category());
  if (!state.clue().empty()) terminal::Say("Clue:        " + state.clue());
  terminal::Say(absl::StrCat("Guessed:     ", guessed.empty() ? "nothing yet" : guessed));
  terminal::Say(absl::StrCat("Misses left: ", position.misses_left()));
  if (game.shows_count)
    terminal::Say(absl::StrCat("Words left:  ", base::Grouped(state.candidates())));

  std::vector<std::string> trouble;
  const reports::LetterShades shades = game.Guide(trouble);
  if (!shades.empty())
    terminal::Say("Guide (+ is likelier than the average letter, - less likely):");
  terminal::SayLines(reports::ListShades(shades));
  terminal::SayEach(trouble);
}

// Asks until the board has changed. False if the person leaves.
absl::StatusOr<bool> TakeTurn(InteractiveGame& game) {
  while (const std::optional<std::string> line = terminal::Ask("Your guess: ")) {
    if (line->empty()) {
      terminal::Say(kHowToPlay);
      continue;
    }
    ASSIGN_OR_RETURN(const InteractiveGame::Reply reply, game.Take(*line));
    terminal::SayEach(reply.sentences);
    if (reply.kind != InteractiveGame::Reply::kStays)
      return reply.kind == InteractiveGame::Reply::kMoved;
    if (line->front() != '/' && base::Fold(*line).size() > 1) terminal::Say(kHowToPlay);
  }
  return false;
}

class LineUi final : public GameUi {
 public:
  absl::Status Play(InteractiveGame& game) override {
    if (!game.remote.over()) {
      terminal::Say(game.Title());
      if (game.shows_proof && !game.remote.commitment().empty())
        terminal::Say("Commitment: " + game.remote.commitment());
      if (!game.list || game.list->number == 1) terminal::Say(kHowToPlay);
    }
    while (!game.remote.over()) {
      ShowBoard(game);
      ASSIGN_OR_RETURN(const bool stays, TakeTurn(game));
      if (!stays) return absl::OkStatus();
    }
    terminal::Say();
    terminal::SayEach(game.Ending());
    if (!game.was_over) terminal::DropLateKeys();
    return absl::OkStatus();
  }

  NextGame AskForNext(const InteractiveGame& game) override {
    const NextGame next = game.list ? NextGame::kSameSettings : AskToPlayAgain();
    if (next != NextGame::kNone) terminal::Say();
    return next;
  }

 private:
  static NextGame AskToPlayAgain() {
    while (const auto line = terminal::Ask(
               "Play again? (y)es, (n)o, (c)hange settings, (r)eview this game [y]: ")) {
      const std::string answer = absl::AsciiStrToLower(*line);
      if (answer.empty() || answer == "y" || answer == "yes") return NextGame::kSameSettings;
      if (answer == "c" || answer == "change") return NextGame::kNewSettings;
      if (answer == "r" || answer == "review") return NextGame::kReviewFirst;
      if (answer == "n" || answer == "no" || answer == "q" || answer == "/quit") break;
      terminal::Say("Sorry, the answer is y, n, c or r.");
    }
    return NextGame::kNone;
  }
};

}  // namespace

std::unique_ptr<GameUi> NewLineUi() { return std::make_unique<LineUi>(); }

}  // namespace hangman::games
