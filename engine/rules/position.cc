#include "engine/rules/position.h"

#include <algorithm>
#include <limits>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::rules {
namespace {

bool IsBlank(char32_t character) {
  return character == U'-' || character == U'_' || character == U'?' || character == U'.';
}

}  // namespace

Position::Position(const words::Alphabet& alphabet, int length, int misses)
    : alphabet_(&alphabet),
      shown_(length, kHidden),
      hidden_(words::Places::Below(length)),
      misses_left_(misses) {}

absl::StatusOr<Position> Position::Opening(const words::Alphabet& alphabet, int length,
                                           int misses) {
  if (length < 1 || length > words::kMaxLength) {
    return base::Error(
        base::Reason::kValueOutOfRange,
        absl::StrCat("a word must have 1 to ", words::kMaxLength, " letters, not ", length),
        {{"field", "length"}, {"least", 1}, {"most", words::kMaxLength}});
  }
  if (misses < 1) {
    return base::Error(base::Reason::kValueOutOfRange,
                       absl::StrCat("the number of misses must be 1 or more, not ", misses),
                       {{"field", "misses"}, {"least", 1}});
  }
  return Position(alphabet, length, misses);
}

absl::StatusOr<Position> Position::Read(const words::Alphabet& alphabet, absl::string_view pattern,
                                        absl::string_view guessed, int misses_left) {
  const base::Folded characters = alphabet.Fold(pattern);
  const auto malformed = [&](absl::string_view reason) {
    return base::Error(base::Reason::kBadPattern,
                       absl::StrCat("bad pattern ", base::Quote(pattern), ": ", reason,
                                    "; write -, _, ? or . for a hidden letter"),
                       {{"pattern", pattern}});
  };
  if (characters.empty() || characters.size() > words::kMaxLength) {
    return malformed(absl::StrCat("it must have 1 to ", words::kMaxLength, " places"));
  }
  ASSIGN_OR_RETURN(Position position,
                   Opening(alphabet, static_cast<int>(characters.size()), misses_left));
  for (int place = 0; place < position.length(); ++place) {
    if (IsBlank(characters[place])) continue;
    const std::optional<words::Letter> letter = alphabet.Find(characters[place]);
    if (!letter) return malformed(alphabet.Refuse(characters[place]).message());
    position.shown_[place] = *letter;
    position.hidden_.erase(place);
    position.hits_.insert(*letter);
  }

  ASSIGN_OR_RETURN(words::Word letters, alphabet.ReadLetters(guessed));
  for (const words::Letter letter : position.hits_) letters.push_back(letter);
  words::LetterSet seen;
  for (const words::Letter letter : letters) {
    if (!seen.contains(letter)) position.order_.push_back(letter);
    seen.insert(letter);
  }
  position.missed_ = seen - position.hits_;
  return position;
}

int Position::misses_allowed() const {
  const int64_t misses = std::ssize(wrong_words_) + missed_.size() + misses_left_;
  return static_cast<int>(std::min<int64_t>(misses, std::numeric_limits<int>::max()));
}

Outcome Position::outcome() const {
  if (hidden_.empty()) return Outcome::kWon;
  return misses_left_ == 0 || resigned_ ? Outcome::kLost : Outcome::kPlaying;
}

std::string Position::pattern() const {
  std::string text;
  for (const words::Letter letter : shown_) {
    if (letter == kHidden) {
      text.push_back('-');
    } else {
      alphabet_->Append(letter, text);
    }
  }
  return text;
}

bool Position::Fits(words::WordView word) const {
  if (word.size() != shown_.size()) return false;
  for (int place = 0; place < length(); ++place) {
    if (hidden_.contains(place) ? guessed().contains(word[place]) : word[place] != shown_[place]) {
      return false;
    }
  }
  return true;
}

absl::Status Position::CheckHasHidden() const {
  if (!hidden_.empty()) return absl::OkStatus();
  return base::Error(
      base::Reason::kNothingToGuess,
      absl::StrCat("the pattern \"", pattern(), "\" has no hidden letter; write - for each one"));
}

absl::Status Position::CheckPlaying() const {
  if (outcome() == Outcome::kPlaying) return absl::OkStatus();
  return base::Error(base::Reason::kGameOver,
                     absl::StrCat("the game is over: it was ",
                                  outcome() == Outcome::kWon ? "won" : "lost", "; start another"));
}

absl::Status Position::CheckLetter(words::Letter letter) const {
  RETURN_IF_ERROR(CheckPlaying());
  if (!guessed().contains(letter)) return absl::OkStatus();
  return base::Error(
      base::Reason::kAlreadyGuessed,
      absl::StrCat(base::Quote(alphabet_->Spell(letter)),
                   " was guessed already; letters left: ", alphabet_->Spell(unguessed())),
      {{"guess", alphabet_->Spell(letter)}});
}

absl::Status Position::CheckWord(words::WordView word) const {
  RETURN_IF_ERROR(CheckPlaying());
  const std::string text = alphabet_->Spell(word);
  const std::string quoted = base::Quote(text);
  if (word.size() != shown_.size()) {
    return base::Error(base::Reason::kWrongLength,
                       absl::StrCat(quoted, " has ", base::Counted(std::ssize(word), "letter"),
                                    ", but the word has ", length()),
                       {{"word", text}, {"length", length()}});
  }
  if (!Fits(word)) {
    return base::Error(base::Reason::kWordDoesNotFit,
                       absl::StrCat(quoted, " does not fit ", pattern(),
                                    " with these letters guessed: ", alphabet_->Spell(guessed())),
                       {{"word", text}, {"pattern", pattern()}});
  }
  if (std::ranges::find(wrong_words_, words::CopyOf(word)) != wrong_words_.end()) {
    return base::Error(base::Reason::kAlreadyGuessed, absl::StrCat(quoted, " was guessed already"),
                       {{"guess", text}});
  }
  return absl::OkStatus();
}

absl::StatusOr<words::Places> Position::ReadAnswer(words::Letter letter,
                                                   absl::string_view pattern) const {
  const base::Folded characters = alphabet_->Fold(pattern);
  bool readable = characters.size() == shown_.size();
  bool keeps_the_rest = true;
  words::Places places;
  for (int place = 0; readable && place < length(); ++place) {
    const std::optional<words::Letter> shown =
        IsBlank(characters[place]) ? kHidden : alphabet_->Find(characters[place]);
    readable = shown.has_value();
    if (shown == letter && hidden_.contains(place)) {
      places.insert(place);
    } else if (shown != shown_[place]) {
      keeps_the_rest = false;
    }
  }
  if (!readable)
    return absl::InvalidArgumentError("is no pattern of " + base::Counted(length(), "letter"));
  if (!keeps_the_rest) return absl::InvalidArgumentError("changes other letters");
  return places;
}

void Position::RecordLetter(words::Letter letter, words::Places places) {
  order_.push_back(letter);
  if (places.empty()) {
    missed_.insert(letter);
    --misses_left_;
    return;
  }
  hits_.insert(letter);
  hidden_ -= places;
  for (const int place : places) shown_[place] = letter;
}

void Position::RecordWord(words::WordView word, bool right) {
  if (!right) {
    RecallWrongWord(word);
    --misses_left_;
    return;
  }
  for (const words::Letter letter : word) {
    if (!hits_.contains(letter)) RecordLetter(letter, words::PlacesOf(letter, word));
  }
}

}  // namespace hangman::rules
