#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "cli_client/play/front.h"
#include "cli_client/play/picture.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"

namespace hangman {
namespace {

constexpr size_t kLongestCommand = 140;
constexpr const char* kGuessKeys = "Press a letter to guess it, or / for a command.";
constexpr const char* kCommandKeys = "/hint  /word TEXT  /resign  /quit  /help    Esc goes back.";

class ScreenFront final : public Front {
 public:
  ~ScreenFront() override { Close(); }

  absl::Status Play(Round& round) override {
    if (screen_ == nullptr) screen_ = std::make_unique<Screen>();
    std::string farewell;
    for (const std::string& line : round.farewell) farewell += Printable(line) + "\n";
    TerminalMode::SetFarewell(farewell);
    notices_ = {};
    // A key meant for the last game may have been taken as the answer to "again?".
    if (!ending_.empty()) notices_.sentences = {"Last game: " + ending_.front()};
    ending_.clear();
    notices_.shades = round.Guide(notices_.sentences);
    while (!round.game.over()) {
      const std::optional<std::string> line = ReadMove(round);
      if (!line) return absl::OkStatus();
      notices_.prompt = "> " + *line + " ...";
      screen_->Draw(PictureOf(round));
      ASSIGN_OR_RETURN(const Round::Reply reply, round.Take(*line));
      if (reply.kind == Round::Reply::kLeaves) return absl::OkStatus();
      notices_.sentences = reply.sentences;
      if (reply.kind == Round::Reply::kMoved) notices_.shades = round.Guide(notices_.sentences);
    }
    if (!round.list) TerminalMode::SetFarewell("");
    notices_.sentences = ending_ = round.Ending();
    if (!round.game.commitment().empty())
      ending_.push_back("Commitment: " + round.game.commitment());
    return absl::OkStatus();
  }

  NextGame AskForNext(const Round& round) override {
    // After a review, which must stay in sight.
    if (screen_ == nullptr) return NewDialogue()->AskForNext(round);
    notices_.keys = round.list ? "Enter: go on    q: stop"
                               : "y or Enter: the same again    n: quit    c: change    r: review";
    notices_.prompt = round.list ? "> " : "Play again? ";
    while (true) {
      const std::optional<char32_t> key = screen_->ReadKey(PictureOf(round));
      if (!key || key == Screen::kEscape) return NextGame::kNone;
      const std::string text = absl::AsciiStrToLower(Encode({&*key, 1}));
      if (text == "q" || (text == "n" && !round.list)) return NextGame::kNone;
      if (text == "y" || key == Screen::kEnter) return NextGame::kSameSettings;
      if (text == "c" && !round.list) return NextGame::kNewSettings;
      if (text == "r" && !round.list) return NextGame::kReviewFirst;
    }
  }

  void StepAside() override { Close(); }

 private:
  // The screen takes its text with it, so the result is said again.
  void Close() {
    screen_.reset();
    SayEach(std::exchange(ending_, {}));
  }

  Screen::Picture PictureOf(const Round& round) const {
    return [this, &round](Size size) { return DrawRound(round, notices_, size); };
  }

  // A single key, or a command up to its Enter.
  std::optional<std::string> ReadMove(const Round& round) {
    std::u32string command;
    while (true) {
      notices_.keys = command.empty() ? kGuessKeys : kCommandKeys;
      notices_.prompt = "> " + Encode(command);
      const std::optional<char32_t> key = screen_->ReadKey(PictureOf(round));
      if (!key) return std::nullopt;
      if (key == Screen::kEscape) {
        command.clear();
      } else if (key == Screen::kBackspace) {
        if (!command.empty()) command.pop_back();
      } else if (key == Screen::kEnter) {
        if (!command.empty()) return std::string(absl::StripAsciiWhitespace(Encode(command)));
      } else if (!command.empty() || key == U'/') {
        if (command.size() < kLongestCommand) command.push_back(*key);
      } else if (key != U' ') {
        return key == U'?' ? "/help" : Encode({&*key, 1});
      }
    }
  }

  std::unique_ptr<Screen> screen_;
  Notices notices_;
  std::vector<std::string> ending_;
};

}  // namespace

std::unique_ptr<Front> NewScreenFront() { return std::make_unique<ScreenFront>(); }

}  // namespace hangman
