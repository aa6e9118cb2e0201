#include <algorithm>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "cli_client/play/front.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"

namespace hangman {
namespace {

constexpr absl::string_view kHowToPlay =
    "Type a letter, or /hint, /word TEXT, /resign, /quit or /help.";

void ShowBoard(Round& round) {
  const v1::Game& game = round.game.state();
  const v1::Position& position = game.position();
  std::u32string letters = Decode(position.guessed());
  std::ranges::sort(letters);
  std::string guessed = Spaced(Encode(letters));
  for (const std::string& word : position.wrong_words()) {
    absl::StrAppend(&guessed, guessed.empty() ? "" : " ", Quote(word));
  }
  Say();
  Say(absl::StrCat(
      "Word:        ", game.shown().empty() && !round.list ? position.pattern() : SpacedBoard(game),
      "  (", Counted(std::ssize(Decode(position.pattern())), "letter"), ")"));
  Say(absl::StrCat("Guessed:     ", guessed.empty() ? "nothing yet" : guessed));
  Say(absl::StrCat("Misses left: ", position.misses_left()));
  if (round.shows_count) Say(absl::StrCat("Words left:  ", Grouped(game.candidates())));

  std::vector<std::string> trouble;
  const LetterShades shades = round.Guide(trouble);
  if (!shades.empty()) Say("Guide (+ is likelier than the average letter, - less likely):");
  SayLines(ListShades(shades));
  SayEach(trouble);
}

// Asks until the board has changed. False if the person leaves.
absl::StatusOr<bool> TakeTurn(Round& round) {
  while (const std::optional<std::string> line = Ask("Your guess: ")) {
    if (line->empty()) {
      Say(kHowToPlay);
      continue;
    }
    ASSIGN_OR_RETURN(const Round::Reply reply, round.Take(*line));
    SayEach(reply.sentences);
    if (reply.kind != Round::Reply::kStays) return reply.kind == Round::Reply::kMoved;
    if (line->front() != '/' && Fold(*line).size() > 1) Say(kHowToPlay);
  }
  return false;
}

class Dialogue final : public Front {
 public:
  absl::Status Play(Round& round) override {
    if (!round.game.over()) {
      Say(round.Title());
      if (!round.game.commitment().empty()) Say("Commitment: " + round.game.commitment());
      if (!round.list || round.list->number == 1) Say(kHowToPlay);
    }
    while (!round.game.over()) {
      ShowBoard(round);
      ASSIGN_OR_RETURN(const bool stays, TakeTurn(round));
      if (!stays) return absl::OkStatus();
    }
    Say();
    SayEach(round.Ending());
    return absl::OkStatus();
  }

  NextGame AskForNext(const Round& round) override {
    const NextGame next = round.list ? NextGame::kSameSettings : AskToPlayAgain();
    if (next != NextGame::kNone) Say();
    return next;
  }

 private:
  static NextGame AskToPlayAgain() {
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
};

}  // namespace

std::unique_ptr<Front> NewDialogue() { return std::make_unique<Dialogue>(); }

}  // namespace hangman
