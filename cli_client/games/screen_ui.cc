#include <algorithm>
#include <iterator>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "cli_client/games/game_ui.h"
#include "cli_client/games/picture.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"

namespace hangman::games {
namespace {

constexpr size_t kLongestCommand = 140;
constexpr const char* kGuessKeys = "Press a letter to guess it, or / for a command such as /clue.";
constexpr const char* kCommandKeys =
    "/clue  /hint  /word TEXT  /resign  /quit  /help    Esc goes back.";

class ScreenUi final : public GameUi {
 public:
  explicit ScreenUi(const Theme& theme) : text_{.theme = &theme} {}
  ~ScreenUi() override { Close(); }

  absl::Status Play(InteractiveGame& game) override {
    if (screen_ == nullptr) screen_ = std::make_unique<terminal::Screen>();
    std::string farewell;
    for (const std::string& line : game.farewell) farewell += base::Printable(line) + "\n";
    terminal::TerminalMode::SetFarewell(farewell);
    text_ = {.theme = text_.theme};
    ending_.clear();
    if (game.shows_proof) std::ranges::copy(game.Proof(), std::back_inserter(text_.sentences));
    text_.shades = game.Guide(text_.sentences);
    while (!game.remote.over()) {
      const std::optional<std::string> line = ReadMove(game);
      if (!line) return absl::OkStatus();
      text_.prompt = "> " + *line + " ...";
      screen_->Draw(PictureOf(game));
      ASSIGN_OR_RETURN(const InteractiveGame::Reply reply, game.Take(*line));
      if (reply.kind == InteractiveGame::Reply::kLeaves) return absl::OkStatus();
      text_.sentences = reply.sentences;
      if (reply.kind == InteractiveGame::Reply::kMoved) text_.shades = game.Guide(text_.sentences);
    }
    if (!game.list) terminal::TerminalMode::SetFarewell("");
    text_.sentences = ending_ = game.Ending();
    text_.keys = text_.prompt = "";
    screen_->Draw(PictureOf(game));
    if (!game.was_over) terminal::DropLateKeys();
    return absl::OkStatus();
  }

  NextGame AskForNext(const InteractiveGame& game) override {
    text_.keys = game.list ? "Enter: go on    q: stop"
                           : "y or Enter: the same again    n: quit    c: change    r: review";
    text_.prompt = game.list ? "> " : "Play again? ";
    while (true) {
      // After a review the screen stays closed, so that the review can still be read.
      const std::optional<char32_t> key =
          screen_ != nullptr ? screen_->ReadKey(PictureOf(game)) : terminal::AskKey(text_.keys);
      if (!key || key == terminal::Screen::kEscape) return NextGame::kNone;
      const std::string text = absl::AsciiStrToLower(base::Encode({&*key, 1}));
      if (text == "q" || (text == "n" && !game.list)) return NextGame::kNone;
      if (text == "y" || text == " " || key == terminal::Screen::kEnter)
        return NextGame::kSameSettings;
      if (text == "c" && !game.list) return NextGame::kNewSettings;
      if (text == "r" && !game.list) return NextGame::kReviewFirst;
    }
  }

  void StepAside() override { Close(); }

 private:
  // The screen takes its text with it, so the result is said again.
  void Close() {
    screen_.reset();
    terminal::SayEach(std::exchange(ending_, {}));
  }

  terminal::Screen::Picture PictureOf(const InteractiveGame& game) const {
    return [this, &game](terminal::Size size) { return DrawGame(game, text_, size); };
  }

  // A single key, or a command up to its Enter.
  std::optional<std::string> ReadMove(const InteractiveGame& game) {
    std::u32string command;
    while (true) {
      text_.keys = command.empty() ? kGuessKeys : kCommandKeys;
      text_.prompt = "> " + base::Encode(command);
      const std::optional<char32_t> key = screen_->ReadKey(PictureOf(game));
      if (!key) return std::nullopt;
      if (key == terminal::Screen::kEscape) {
        command.clear();
      } else if (key == terminal::Screen::kBackspace) {
        if (!command.empty()) command.pop_back();
      } else if (key == terminal::Screen::kEnter) {
        if (!command.empty()) return std::string(absl::StripAsciiWhitespace(base::Encode(command)));
      } else if (!command.empty() || key == U'/') {
        if (command.size() < kLongestCommand) command.push_back(*key);
      } else if (key != U' ') {
        return key == U'?' ? "/help" : base::Encode({&*key, 1});
      }
    }
  }

  std::unique_ptr<terminal::Screen> screen_;
  ScreenText text_;
  std::vector<std::string> ending_;
};

}  // namespace

std::unique_ptr<GameUi> NewScreenUi(const Theme& theme) {
  return std::make_unique<ScreenUi>(theme);
}

}  // namespace hangman::games
