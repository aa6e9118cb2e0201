#include "guesser_service/board_hint.h"

#include <algorithm>
#include <limits>
#include <map>
#include <span>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "engine/rules/typed_board.h"
#include "engine/words/offensive.h"
#include "guesser_service/contractions.h"
#include "runtime/rpc/positions.h"

namespace hangman::guesser_service {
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

  // `before` is the space or the hyphen that comes before the word.
  void AddWords(const std::string& before, const v1::GetGuessResponse& word) {
    std::vector<LikelyWord> longer;
    for (size_t start = 0; start < likeliest_.size(); ++start) {
      // Any pair further down has at least `wanted_` likelier ones.
      const int worth = std::min(word.likeliest_size(), static_cast<int>(wanted_ / (start + 1)));
      for (int next = 0; next < worth; ++next)
        Append(before, word.likeliest(next), longer.emplace_back(likeliest_[start]));
    }
    std::ranges::stable_sort(longer, std::greater(), &LikelyWord::chance);
    longer.resize(std::min(longer.size(), wanted_));
    likeliest_ = std::move(longer);
    any_word_ = true;
  }

  // As in the pattern of a position, "-" stands for each hidden letter.
  void AddAsTyped(const rules::TypedWord& word) {
    LikelyWord typed;
    typed.set_word(absl::StrReplaceAll(word.pattern, {{"_", "-"}}));
    typed.set_spelling(typed.word());
    typed.set_chance(1);
    for (LikelyWord& phrase : likeliest_) Append(word.before, typed, phrase);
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
  static void Append(const std::string& before, const LikelyWord& word, LikelyWord& phrase) {
    absl::StrAppend(phrase.mutable_word(), before, word.word());
    absl::StrAppend(phrase.mutable_spelling(), before, word.spelling());
    phrase.set_chance(phrase.chance() * word.chance());
  }

  size_t wanted_;
  std::vector<LikelyWord> likeliest_;
  bool any_word_ = false;
  std::map<std::string, v1::GetGuessResponse::RankedLetter> letters_;
  double candidates_ = 1;
  v1::GetGuessResponse hint_;
};

// `request` has the position of the whole phrase.
absl::StatusOr<v1::GetGuessResponse> GuessInPhrase(const words::Alphabet& alphabet,
                                                   std::span<const rules::TypedWord> board,
                                                   v1::GetGuessRequest request, AskAboutWord ask) {
  const v1::Position whole = request.position();
  const bool is_latin = alphabet.ReadLetters("abcdefghijklmnopqrstuvwxyz").ok();
  request.clear_win_chance_steps();  // One word does not decide the game.
  request.mutable_position()->clear_wrong_words();
  PhraseHint phrase(request.likeliest());
  for (const rules::TypedWord& word : board) {
    if (!absl::StrContains(word.pattern, '_')) {
      phrase.AddAsTyped(word);
      continue;
    }
    v1::GetGuessResponse hint = HintFromContractions(word.pattern, whole.guessed());
    if (hint.letters().empty() || !is_latin) {
      ASSIGN_OR_RETURN(const rules::Position position,
                       rules::Position::Read(alphabet, WithoutApostrophes(word.pattern),
                                             whole.guessed(), whole.misses_left()));
      rpc::WritePosition(position, request.mutable_position());
      ASSIGN_OR_RETURN(hint, ask(request));
      if (absl::StrContains(word.pattern, '\'')) hint.clear_likeliest();
    }
    phrase.AddLetters(hint);
    // One unknown word must not hide the others.
    if (hint.likeliest().empty()) {
      phrase.AddAsTyped(word);
    } else {
      phrase.AddWords(word.before, hint);
    }
  }
  return phrase.Finish();
}

// Two harmless words can make a slur.
void WithholdOffensivePhrases(v1::GetGuessResponse& hint) {
  auto& phrases = *hint.mutable_likeliest();
  const auto withheld = std::ranges::remove_if(phrases, words::IsOffensive, &LikelyWord::word);
  hint.set_withheld(hint.withheld() + static_cast<int>(withheld.size()));
  phrases.erase(withheld.begin(), withheld.end());
}

}  // namespace

absl::StatusOr<v1::GetGuessResponse> GuessOnBoard(const words::Alphabet& alphabet,
                                                  const v1::GetGuessRequest& request,
                                                  AskAboutWord ask) {
  RETURN_IF_ERROR(base::CheckTextSize(request.board(), rules::kLongestBoard, "board", "a board"));
  std::vector<rules::TypedWord> board = rules::ReadTypedBoard(request.board());
  std::string shown;
  v1::Position typed = request.position();
  typed.clear_pattern();
  for (rules::TypedWord& word : board) {
    word.pattern = base::Encode(alphabet.Fold(word.pattern));
    absl::StrAppend(&shown, word.before, word.pattern);
    *typed.mutable_pattern() += WithoutApostrophes(word.pattern);
  }
  ASSIGN_OR_RETURN(const rules::Position whole, rpc::ReadTypedPosition(alphabet, typed));
  v1::GetGuessRequest plain = request;
  plain.clear_board();
  rpc::WritePosition(whole, plain.mutable_position());

  const bool is_phrase = shown != typed.pattern() && !whole.hidden().empty();
  ASSIGN_OR_RETURN(v1::GetGuessResponse hint,
                   is_phrase ? GuessInPhrase(alphabet, board, plain, ask) : ask(plain));
  if (is_phrase && !request.with_offensive() && !words::IsOffensive(shown))
    WithholdOffensivePhrases(hint);
  hint.set_board(shown);
  *hint.mutable_position() = plain.position();
  return hint;
}

}  // namespace hangman::guesser_service
