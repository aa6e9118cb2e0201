#include "cli_client/games/tictactoe_session.h"

#include <memory>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cli_client/api/learner.h"
#include "cli_client/games/tictactoe_grid.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/screen.h"
#include "engine/base/text.h"

namespace hangman::games {
namespace {

constexpr int kGamesForKey = 20'000;
constexpr size_t kMostDigits = 8;
constexpr const char* kTicTacToeKeys =
    "1-9: move   m: the learner moves   t [N]: train it   n: new game   q: quit";

class TicTacToeSession {
 public:
  TicTacToeSession(const api::GuesserClient& guesser, std::optional<char> side, bool plain)
      : guesser_(guesser),
        side_(side),
        screen_(plain || !terminal::Screen::Available() ? nullptr
                                                        : std::make_unique<terminal::Screen>()) {}

  absl::Status Run() {
    while (true) {
      ASSIGN_OR_RETURN(learnt_, api::DescribeLearner(guesser_, v1::LEARNT_GAME_TICTACTOE));
      advice_.Clear();
      if (!game_.over()) {
        ASSIGN_OR_RETURN(advice_, api::AskLearner(guesser_, game_));
        if (side_ && game_.to_move() != side_) {
          LetLearnerMove();
          continue;
        }
      }
      const std::string key = absl::AsciiStrToLower(ReadKey().value_or("q"));
      notes_.clear();
      if (key == "q" || key == "/quit") return absl::OkStatus();
      Take(key);
    }
  }

 private:
  void Take(const std::string& key) {
    if (key == "n") {
      game_ = {};
      cells_.clear();
      learner_moved_ = false;
    } else if (absl::StartsWith(key, "t")) {
      TrainFurther(absl::StripAsciiWhitespace(absl::string_view(key).substr(1)));
    } else if (key == "m" || key == " " || key == "\n" || key.empty()) {
      LetLearnerMove();
    } else if (key.size() == 1 && key[0] >= '1' && key[0] <= '9') {
      Move(key[0] - '1', "You take");
    } else {
      notes_.push_back(absl::StrCat("Sorry, ", base::Quote(key), " is not one of the keys."));
    }
  }

  void LetLearnerMove() {
    learner_moved_ = learner_moved_ || !game_.over();
    Move(advice_.move(), "The learner takes");
  }

  void Move(int cell, absl::string_view who) {
    if (const absl::Status legal = game_.CheckMove(cell); !legal.ok()) {
      notes_.push_back(absl::StrCat("Sorry, ", legal.message(), "."));
      return;
    }
    notes_ = {absl::StrCat(who, " ", cell + 1, " for ", std::string(1, game_.to_move()), ".")};
    game_.Play(cell);
    cells_.push_back(cell);
    if (game_.over() && learner_moved_) {
      notes_.push_back(api::DescribeTeaching(api::TeachTicTacToe(guesser_, cells_)));
    }
  }

  void TrainFurther(absl::string_view number) {
    const absl::StatusOr<int> games = number.empty() ? kGamesForKey : base::ParseCount(number);
    if (!games.ok()) {
      notes_.push_back(absl::StrCat("Sorry, ", games.status().message(), "."));
      return;
    }
    v1::TrainRequest request;
    request.set_game(v1::LEARNT_GAME_TICTACTOE);
    request.set_games(*games);
    const absl::Status status =
        guesser_.Stream(&api::GuesserStub::Train, request, api::kLongCall, [&](const auto& point) {
          notes_ = {absl::StrCat("It has played ", base::Counted(point.games(), "more game"), ".")};
          if (screen_ != nullptr)
            screen_->Draw([this](terminal::Size size) { return Picture(size); });
        });
    if (!status.ok()) notes_.push_back(api::DescribeTeaching(status));
  }

  std::string Standing() const {
    if (!game_.over()) return std::string(1, game_.to_move()) + " to move.";
    const std::optional<char> winner = game_.winner();
    return winner ? std::string(1, *winner) + " wins." : "It is a draw.";
  }

  terminal::Lines Picture(terminal::Size size) const {
    terminal::Lines lines = {
        {{"  TIC-TAC-TOE  ", terminal::Style::kBold},
         {absl::StrCat("The learner knows ", base::Counted(learnt_.positions(), "position"),
                       " from ", base::Counted(learnt_.games(), "game"), ".")}},
        {}};
    for (const terminal::Line& line : DrawGrid(game_, advice_)) lines.push_back(line);
    lines.emplace_back();
    lines.push_back({{"  A score is 2 P(win) + P(draw): + above the average, - below.",
                      terminal::Style::kFaint}});
    lines.emplace_back();
    for (const std::string& note : notes_) {
      for (const std::string& part : terminal::Wrap(note, size.columns - 3))
        lines.push_back({{"  " + part}});
    }
    lines.push_back({{"  " + Standing(), terminal::Style::kBold}});
    lines.push_back({{absl::StrCat("  ", kTicTacToeKeys), terminal::Style::kFaint}});
    if (screen_ != nullptr) lines.push_back({{prompt_}});
    return lines;
  }

  std::optional<std::string> ReadKey() {
    if (screen_ == nullptr) {
      terminal::SayLines(Picture({.columns = 80, .rows = 24}));
      return terminal::Ask("> ");
    }
    while (true) {
      const std::optional<char32_t> key = ReadScreenKey("> ");
      if (!key || key == terminal::Screen::kEscape) return std::nullopt;
      if (key != U't' && key != U'T') return base::Encode({&*key, 1});
      if (const std::optional<std::string> number = ReadNumberOfGames()) return "t" + *number;
    }
  }

  // Digits up to an Enter. Nothing if another key comes first.
  std::optional<std::string> ReadNumberOfGames() {
    for (std::string digits;;) {
      const char32_t key =
          ReadScreenKey(absl::StrCat("Games to train, then Enter [", kGamesForKey, "]: ", digits))
              .value_or(0);
      if (key == terminal::Screen::kEnter) return digits;
      if (key >= U'0' && key <= U'9') {
        if (digits.size() < kMostDigits) digits.push_back(static_cast<char>(key));
      } else if (key == terminal::Screen::kBackspace) {
        if (!digits.empty()) digits.pop_back();
      } else if (key != U' ') {
        return std::nullopt;
      }
    }
  }

  std::optional<char32_t> ReadScreenKey(const std::string& prompt) {
    prompt_ = "  " + prompt;
    return screen_->ReadKey([this](terminal::Size size) { return Picture(size); });
  }

  const api::GuesserClient& guesser_;
  std::optional<char> side_;
  std::unique_ptr<terminal::Screen> screen_;
  learning::TicTacToe game_;
  std::vector<int> cells_;
  bool learner_moved_ = false;
  v1::DescribeLearnerResponse learnt_;
  v1::GetTicTacToeMoveResponse advice_;
  std::vector<std::string> notes_;
  std::string prompt_;
};

}  // namespace

absl::Status PlayTheLearner(const api::GuesserClient& guesser, std::optional<char> side,
                            bool plain) {
  return TicTacToeSession(guesser, side, plain).Run();
}

}  // namespace hangman::games
