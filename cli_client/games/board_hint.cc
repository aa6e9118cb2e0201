#include "cli_client/games/board_hint.h"

#include <algorithm>
#include <limits>
#include <map>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "cli_client/games/contractions.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "runtime/rpc/positions.h"

namespace hangman::games {
namespace {

using LikelyWord = v1::GetGuessResponse::LikelyWord;

std::string WithoutApostrophes(std::string text) {
  std::erase(text, '\'');
  return text;
}

// Joins the hints for the words of a phrase, which it takes to be independent.
class PhraseHint {
 public:
  explicit PhraseHint(size_t wanted) : wanted_(wanted) { likeliest_.emplace_back().set_chance(1); }

  void AddLetters(const v1::GetGuessResponse& word) {
    if (hint_.letter().empty()) hint_.set_letter(word.letter());
    for (const auto& ranked : word.letters()) {
      v1::GetGuessResponse::RankedLetter& letter = letters_[ranked.letter()];
      letter.set_letter(ranked.letter());
      letter.set_words(letter.words() + ranked.words());
      letter.set_chance(1 - ((1 - letter.chance()) * (1 - ranked.chance())));
      letter.set_score(letter.chance());
    }
    candidates_ *= word.candidates();
    hint_.set_withheld(hint_.withheld() + word.withheld());
    hint_.set_limit_reached(hint_.limit_reached() || word.limit_reached());
  }

  void AddWords(const v1::GetGuessResponse& word) {
    std::vector<LikelyWord> longer;
    for (size_t start = 0; start < likeliest_.size(); ++start) {
      // Any pair further down has at least `wanted_` likelier ones.
      const int worth = std::min(word.likeliest_size(), static_cast<int>(wanted_ / (start + 1)));
      for (int next = 0; next < worth; ++next)
        Append(word.likeliest(next), longer.emplace_back(likeliest_[start]));
    }
    std::ranges::stable_sort(longer, std::greater(), &LikelyWord::chance);
    longer.resize(std::min(longer.size(), wanted_));
    likeliest_ = std::move(longer);
    any_word_ = true;
  }

  void AddAsTyped(const std::string& pattern) {
    LikelyWord typed;
    typed.set_word(pattern);
    typed.set_spelling(pattern);
    typed.set_chance(1);
    for (LikelyWord& phrase : likeliest_) Append(typed, phrase);
  }

  v1::GetGuessResponse Finish() {
    for (const auto& [name, letter] : letters_) *hint_.add_letters() = letter;
    std::stable_sort(hint_.mutable_letters()->begin(), hint_.mutable_letters()->end(),
                     [](const auto& a, const auto& b) { return a.chance() > b.chance(); });
    if (!hint_.letters().empty() && hint_.letters(0).chance() > 0)
      hint_.set_letter(hint_.letters(0).letter());
    hint_.set_candidates(
        static_cast<int>(std::min<double>(candidates_, std::numeric_limits<int>::max())));
    if (any_word_) hint_.mutable_likeliest()->Assign(likeliest_.begin(), likeliest_.end());
    return hint_;
  }

 private:
  static void Append(const LikelyWord& word, LikelyWord& phrase) {
    const char* const space = phrase.word().empty() ? "" : " ";
    absl::StrAppend(phrase.mutable_word(), space, word.word());
    absl::StrAppend(phrase.mutable_spelling(), space, word.spelling());
    phrase.set_chance(phrase.chance() * word.chance());
  }

  size_t wanted_;
  std::vector<LikelyWord> likeliest_;
  bool any_word_ = false;
  std::map<std::string, v1::GetGuessResponse::RankedLetter> letters_;
  double candidates_ = 1;
  v1::GetGuessResponse hint_;
};

}  // namespace

absl::StatusOr<v1::GetGuessResponse> AskAboutBoard(const api::GuesserClient& guesser,
                                                   const words::Alphabet& alphabet,
                                                   const BoardToSolve& board,
                                                   v1::GetGuessRequest& request) {
  ASSIGN_OR_RETURN(
      const rules::Position whole,
      rules::Position::Read(alphabet, WithoutApostrophes(absl::StrJoin(board.patterns, "")),
                            board.guessed, 1));
  const int misses_left =
      board.misses_left.value_or(std::max(1, rules::kDefaultMisses - whole.missed().size()));
  const auto ask = [&](const rules::Position& position) {
    rpc::WritePosition(position, request.mutable_position());
    request.mutable_position()->set_misses_left(misses_left);
    return guesser.Call(&api::GuesserStub::GetGuess, request, api::kLongCall);
  };
  const bool one_word = board.patterns.size() == 1 && !absl::StrContains(board.patterns[0], '\'');
  if (one_word || whole.hidden().empty()) return ask(whole);

  request.clear_win_chance_steps();  // One word does not decide the game.
  PhraseHint phrase(request.likeliest());
  std::vector<std::string> shown;
  for (const std::string& typed : board.patterns) {
    shown.push_back(absl::StrReplaceAll(base::Encode(alphabet.Fold(typed)),
                                        {{"_", "-"}, {"?", "-"}, {".", "-"}}));
    if (!absl::StrContains(shown.back(), '-')) {
      phrase.AddAsTyped(shown.back());
      continue;
    }
    const std::string guessed = alphabet.Spell(whole.guessed_in_order());
    v1::GetGuessResponse hint = HintFromContractions(shown.back(), guessed);
    if (hint.letters().empty() || !alphabet.ReadLetters("abcdefghijklmnopqrstuvwxyz").ok()) {
      ASSIGN_OR_RETURN(const rules::Position word,
                       rules::Position::Read(alphabet, WithoutApostrophes(typed), guessed, 1));
      ASSIGN_OR_RETURN(hint, ask(word));
      if (absl::StrContains(typed, '\'')) hint.clear_likeliest();
    }
    phrase.AddLetters(hint);
    // One unknown word must not hide the others.
    if (hint.likeliest().empty()) {
      phrase.AddAsTyped(shown.back());
    } else {
      phrase.AddWords(hint);
    }
  }
  request.mutable_position()->set_misses_left(misses_left);
  request.mutable_position()->set_pattern(absl::StrJoin(shown, " "));
  return phrase.Finish();
}

}  // namespace hangman::games
