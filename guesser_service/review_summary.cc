#include "guesser_service/review_summary.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/text.h"

namespace hangman::guesser_service {
namespace {

// Smaller changes in the chance of winning are not worth a sentence.
constexpr double kNotableCost = 0.03;
constexpr double kNotableLuck = 0.2;
constexpr double kCertain = 1 - 1e-9;

class Summary {
 public:
  Summary(const v1::ReviewGameRequest& request, v1::ReviewGameResponse& review)
      : game_(request.game()),
        moves_(request.has_game() ? request.game().moves() : request.moves()),
        review_(review) {}

  void Write(bool word_is_unlisted) {
    if (word_is_unlisted ||
        std::ranges::any_of(review_.steps(), [](const Step& s) { return s.candidates() == 0; })) {
      Tell("The computer does not know this word, so it cannot judge the guesses.");
      return;
    }
    TellStart();
    if (!game_.hint_dictionary().category().empty())
      Tell(R"(Only the computer's words of the category "{category}" count here.)");
    if (review_.has_total()) {
      TellCost();
      TellLuck();
    } else {
      TellThrownAway();
    }
    TellEnd();
  }

 private:
  using Step = v1::ReviewGameResponse::Step;

  // The catalogue of translations is made from the calls of this function. `step` is the one that
  // gives the values.
  void Tell(absl::string_view format, int step = 0) {
    v1::Sentence& sentence = *review_.add_summary();
    std::map<std::string, std::string> replacements;
    for (const auto& [name, value] : ValuesAt(step)) {
      const std::string mark = absl::StrCat("{", name, "}");
      if (format.find(mark) == absl::string_view::npos) continue;
      replacements[mark] = (*sentence.mutable_values())[name] = value;
    }
    sentence.set_format(std::string(format));
    sentence.set_text(absl::StrReplaceAll(format, replacements));
  }

  std::map<std::string, std::string> ValuesAt(int i) const {
    const Step& step = review_.steps(i);
    const v1::Move& move = i < moves_.size() ? moves_[i] : v1::Move::default_instance();
    return {{"move", absl::StrCat(i + 1)},
            {"words", base::Grouped(step.candidates())},
            {"wins", absl::StrCat(std::floor(100 * step.win_chance().at_least() / kCertain))},
            {"category", game_.hint_dictionary().category()},
            {"guess", move.has_word() ? move.word() : move.letter()},
            {"better", step.has_win_chance() ? step.optimal_letter() : step.best_letter()}};
  }

  void TellStart() {
    const Step& first = review_.steps(0);
    // The chances are those against a chooser that is not trying to be hard.
    const bool has_chance = first.has_win_chance() && !review_.chooser_is_harder();
    if (first.candidates() == 1) {
      Tell("From the start, only one word fitted.");
    } else if (first.has_win_chance() && first.win_chance().at_least() >= kCertain) {
      Tell("At the start {words} words fitted, and the best play always wins.");
    } else if (has_chance && first.win_chance().exact()) {
      Tell("At the start {words} words fitted. The best play wins {wins}% of the time.");
    } else if (has_chance) {
      Tell("At the start {words} words fitted. The best play wins at least {wins}% of the time.");
    } else if (game_.cheated() && first.winning()) {
      Tell("At the start {words} words fitted, and the best play beats even a cheat.");
    } else if (game_.cheated() && first.has_winning()) {
      Tell("At the start {words} words fitted, and no play is sure to beat a cheat.");
    } else {
      Tell("At the start {words} words fitted.");
    }
    if (game_.cheated())
      Tell("The other side cheated: it began with no word, and dodged the guesses.");
    if (review_.chooser_is_harder()) Tell("The other side picked a hard word on purpose.");
  }

  // The step whose price `measure` rates highest.
  int Highest(double (*measure)(const v1::MovePrice&)) const {
    const auto& steps = review_.steps();
    const auto rate = [&](const Step& step) { return measure(step.price()); };
    return static_cast<int>(std::ranges::max_element(steps, {}, rate) - steps.begin());
  }

  void TellCost() {
    // An estimate is no ground for blaming a move.
    const int worst = Highest([](const auto& price) { return price.exact() ? price.cost() : 0; });
    const v1::MovePrice& price = review_.steps(worst).price();
    if (!price.exact() || price.cost() < kNotableCost) {
      if (review_.total().exact()) Tell("No guess did much harm to the chance of winning.");
    } else if (price.win_chance() >= kCertain) {
      TellLostWin(worst);
    } else {
      review_.set_costliest_move(worst + 1);
      Tell(R"(Move {move} cost the most: "{better}" was a better guess than "{guess}".)", worst);
    }
  }

  void TellThrownAway() {
    for (int i = moves_.size() - 1; i >= 0; --i) {
      if (!review_.steps(i).thrown_away()) continue;
      TellLostWin(i);
      return;
    }
  }

  void TellLostWin(int step) {
    // With one word left, only the last miss costs anything, but it is no worse than the others.
    if (review_.steps(step).candidates() == 1) return;
    review_.set_costliest_move(step + 1);
    Tell(R"(At move {move}, {words} words fitted, and "{better}" would have made sure of a win.)",
         step);
  }

  void TellLuck() {
    const int most =
        Highest([](const auto& price) { return price.exact() ? std::abs(price.luck()) : 0; });
    const v1::MovePrice& price = review_.steps(most).price();
    if (!price.exact() || most + 1 == review_.costliest_move()) return;
    if (price.luck() >= kNotableLuck) Tell(R"(Move {move}, "{guess}", was lucky.)", most);
    if (price.luck() <= -kNotableLuck && !review_.chooser_is_harder())
      Tell(R"(Move {move}, "{guess}", was unlucky.)", most);
  }

  void TellEnd() {
    const int last = moves_.size();
    const auto& steps = review_.steps();
    const auto alone = std::ranges::find(steps, 1, &Step::candidates) - steps.begin();
    if (game_.resigned() && steps[last].winning()) {
      Tell(R"(The game was given up, but "{better}" would have made sure of a win.)", last);
    } else if (alone < last && steps[last].position().misses_left() == 0) {
      Tell("From move {move} on only one word fitted, so the game could have been won.",
           static_cast<int>(alone));
    } else if (alone > 0 && alone < last) {
      Tell("From move {move} on, only one word fitted.", static_cast<int>(alone));
    } else if (alone > last && last > 0) {
      Tell("At the end, {words} words still fitted.", last);
    }
  }

  const v1::Game& game_;
  const google::protobuf::RepeatedPtrField<v1::Move>& moves_;
  v1::ReviewGameResponse& review_;
};

}  // namespace

void AddSummary(const v1::ReviewGameRequest& request, bool word_is_unlisted,
                v1::ReviewGameResponse& review) {
  Summary(request, review).Write(word_is_unlisted);
}

}  // namespace hangman::guesser_service
