#include "cli_client/games/choose_session.h"

#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "engine/base/text.h"
#include "engine/rules/typed_answer.h"
#include "runtime/rpc/positions.h"

namespace hangman::games {
namespace {

constexpr absl::string_view kHowToAnswer =
    "Answer with the places (2 5), the new pattern, or Enter for no. Or /undo, /quit.";

void ShowNumbered(const rules::Position& position) {
  constexpr size_t kInRow = 25;
  const std::u32string pattern = base::Decode(position.pattern());
  terminal::Say();
  for (size_t first = 0; first < pattern.size(); first += kInRow) {
    std::string letters;
    std::string numbers;
    for (size_t place = first; place < std::min(first + kInRow, pattern.size()); ++place) {
      const std::string letter = base::Encode({&pattern[place], 1});
      absl::StrAppend(&letters, terminal::Columns(letter) < 2 ? "  " : " ", letter);
      absl::StrAppendFormat(&numbers, "%3d", place + 1);
    }
    terminal::SayLines({{{letters, terminal::Style::kBold}}, {{numbers, terminal::Style::kFaint}}});
  }
}

class ChooseSession {
 public:
  ChooseSession(const api::GuesserClient& guesser, v1::GetGuessRequest request,
                const rules::Position& opening, bool json)
      : guesser_(guesser), request_(std::move(request)), history_({opening}), json_(json) {}

  absl::StatusOr<std::optional<rules::Position>> Run() {
    Tell(kHowToAnswer);
    while (true) {
      const bool over = position().outcome() != rules::Outcome::kPlaying;
      ASSIGN_OR_RETURN(const Step step, over ? Conclude() : Ask());
      if (step == Step::kLeave) return std::nullopt;
      if (step == Step::kFinish) return position();
    }
  }

 private:
  enum class Step : uint8_t { kGoOn, kLeave, kFinish };

  const rules::Position& position() const { return history_.back(); }

  void Tell(absl::string_view sentence) const {
    if (!json_) terminal::Say(sentence);
  }

  system::Json State(const char* status) const {
    return {{"pattern", position().pattern()},
            {"guessed", position().alphabet().Spell(position().guessed_in_order())},
            {"misses_left", position().misses_left()},
            {"status", status}};
  }

  absl::Status Undo() {
    if (history_.size() == 1) return absl::InvalidArgumentError("there is no answer to undo");
    Tell(absl::StrCat("Your answer to ", base::Quote(guesses_.back()), " is taken back."));
    history_.pop_back();
    guesses_.pop_back();
    return absl::OkStatus();
  }

  // `guess` is one letter, or the whole word.
  absl::Status Take(const std::string& line, words::WordView guess) {
    rules::Position next = position();
    if (const absl::Status read = rules::RecordTypedAnswer(guess, line, next); !read.ok()) {
      const bool undoes =
          absl::EqualsIgnoreCase(line, "/undo") || absl::EqualsIgnoreCase(line, "undo");
      return undoes ? Undo() : read;
    }
    history_.push_back(next);
    guesses_.push_back(next.alphabet().Spell(guess));
    return absl::OkStatus();
  }

  // A program that answers in JSON is asked about letters only.
  absl::StatusOr<words::Word> GuessIn(const v1::GetGuessResponse& response) const {
    const words::Alphabet& alphabet = position().alphabet();
    absl::StatusOr<words::Word> word = alphabet.ReadLetters(response.word());
    if (!json_ && word.ok() && word->size() > 1 && position().CheckWord(*word).ok() &&
        position().Fits(*word))
      return word;
    const absl::StatusOr<words::Letter> letter = alphabet.ReadLetter(response.letter());
    if (letter.ok() && position().CheckLetter(*letter).ok()) return words::Word{*letter};
    return absl::InternalError(guesser_.label() + " made an illegal guess, " +
                               base::Quote(response.letter()));
  }

  void ShowQuestion(const v1::GetGuessResponse& guess) {
    ShowNumbered(position());
    const std::string missed = terminal::Spaced(position().alphabet().Spell(position().missed()));
    terminal::Say(absl::StrCat("Misses left: ", position().misses_left(),
                               missed.empty() ? "" : "   Missed: " + missed,
                               "   Words left: ", base::Grouped(guess.candidates())));
    if (std::exchange(had_candidates_, guess.candidates() > 0) && guess.candidates() == 0) {
      terminal::Say(
          absl::StrCat("No word of ", base::Quote(request_.dictionary().name()), " fits",
                       guess.turned_to().empty() ? "" : ", so I turn to " + guess.turned_to(),
                       ". If an answer was wrong, /undo."));
    }
  }

  absl::StatusOr<Step> Ask() {
    rpc::WritePosition(position(), request_.mutable_position());
    ASSIGN_OR_RETURN(const auto guess,
                     guesser_.Call(&api::GuesserStub::GetGuess, request_, api::kLongCall));
    ASSIGN_OR_RETURN(const words::Word guessed, GuessIn(guess));
    const std::string question =
        guessed.size() == 1
            ? absl::StrCat("I guess ", base::Quote(guess.letter()), ". Where is it? ")
            : absl::StrCat("Is your word ", base::Quote(guess.word()), "? (y/n) ");
    system::Json state = State("playing");
    state["letter"] = guess.letter();
    state["candidates"] = guess.candidates();
    if (!guess.turned_to().empty()) state["turned_to"] = guess.turned_to();
    if (!guess.word().empty()) state["word"] = guess.word();
    if (!json_) ShowQuestion(guess);

    while (true) {
      if (json_) terminal::SayJson(state);
      const std::optional<std::string> line =
          json_ ? terminal::ReadLine() : terminal::Ask(question);
      if (!line || absl::EqualsIgnoreCase(*line, "/quit")) return Step::kLeave;
      const absl::Status taken = Take(*line, guessed);
      if (taken.ok()) return Step::kGoOn;
      state["error"] = std::string(taken.message());
      Tell(absl::StartsWith(*line, "/") && history_.size() > 1
               ? std::string(kHowToAnswer)
               : absl::StrCat("Sorry, ", taken.message(), "."));
    }
  }

  absl::StatusOr<Step> Conclude() {
    const bool found = position().outcome() == rules::Outcome::kWon;
    if (json_) {
      terminal::SayJson(State(found ? "won" : "lost"));
      return Step::kFinish;
    }
    terminal::Say();
    terminal::Say(
        found
            ? absl::StrCat("Your word is ", base::Quote(position().pattern()), ". I win, with ",
                           base::Counted(history_.front().misses_left() - position().misses_left(),
                                         "miss", "misses"),
                           ".")
            : "I have no misses left. You win!");
    const std::string line = terminal::Ask(found ? "Enter to finish, or /undo: "
                                                 : "What was your word? (Enter to skip, or /undo) ")
                                 .value_or("");
    if (absl::EqualsIgnoreCase(line, "/undo")) {
      RETURN_IF_ERROR(Undo());
      return Step::kGoOn;
    }
    if (found || line.empty() || absl::StartsWith(line, "/")) return Step::kFinish;
    const absl::Status fits = rules::CheckAnswersAgainst(position(), line);
    terminal::Say(fits.ok() ? "Well played." : absl::StrCat("But ", fits.message(), "."));
    return fits.ok() ? Step::kFinish : Step::kLeave;
  }

  const api::GuesserClient& guesser_;
  v1::GetGuessRequest request_;
  std::vector<rules::Position> history_;
  std::vector<std::string> guesses_;  // What led to each position but the first.
  bool json_;
  bool had_candidates_ = true;
};

}  // namespace

absl::StatusOr<std::optional<rules::Position>> PlayAsChooser(const api::GuesserClient& guesser,
                                                             v1::GetGuessRequest request,
                                                             const rules::Position& opening,
                                                             bool json) {
  return ChooseSession(guesser, std::move(request), opening, json).Run();
}

}  // namespace hangman::games
