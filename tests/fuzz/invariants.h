// What must hold of the two parsers for any input at all. The fuzzers and the property tests share
// these. Each returns the first promise that was broken, or nothing.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "engine/words/dictionary.h"
#include "runtime/word_files/reader.h"

namespace hangman {

inline bool IsPrintable(absl::string_view text) {
  return !text.empty() && base::Printable(text) == text;
}

inline std::string BrokenWordPromise(const word_files::WordFile& list,
                                     const words::Dictionary& dictionary, size_t index) {
  const std::string& word = list.words[index];
  const absl::StatusOr<words::Word> letters = dictionary.alphabet().ReadLetters(word);
  if (!letters.ok() || dictionary.alphabet().Spell(*letters) != word) return "a word can be typed";
  if (!IsPrintable(word)) return "a word is printable";
  if (!dictionary.words(static_cast<int>(letters->size())).Find(*letters)) return "a word is found";
  if (list.spellings.empty()) return "";
  std::u32string spelled = base::Decode(list.spellings[index]);
  std::erase_if(spelled, [](char32_t c) { return c == U' ' || c == U'-' || c == U'\''; });
  const auto find = [&](char32_t character) { return dictionary.alphabet().Find(character); };
  return std::ranges::equal(spelled, *letters, {}, find) ? "" : "a spelling has its word's letters";
}

inline std::string BrokenDetailPromise(const word_files::WordFile& list) {
  for (const size_t size : {list.weights.size(), list.texts.size()}) {
    if (size != 0 && size != list.words.size()) return "a column is empty or full";
  }
  for (const std::optional<double>& weight : list.weights) {
    if (weight && (!std::isfinite(*weight) || *weight < 0))
      return "a weight is finite and not negative";
  }
  for (const words::EntryText& entry : list.texts) {
    for (const std::string& text : {entry.written, entry.clue, entry.category}) {
      if (base::ValidUtf8Length(text) != text.size()) return "a text is valid UTF-8";
    }
    if (std::max(entry.clue.size(), entry.category.size()) > words::kMaxTextBytes)
      return "a text is within the limit";
  }
  return "";
}

inline std::string BrokenReadingPromise(absl::string_view bytes,
                                        const word_files::ReadingOptions& options) {
  const absl::StatusOr<word_files::WordFile> list = word_files::ParseWordList(bytes, options);
  if (!list.ok()) return IsPrintable(list.status().message()) ? "" : "a refusal is printable";
  const std::vector<std::string>& words = list->words;
  if (words.empty() || !std::ranges::is_sorted(words)) return "there are words, and in order";
  if (!options.phrases && std::ranges::adjacent_find(words) != words.end())
    return "words are distinct";
  const bool spelled = options.phrases || options.fold_accents ||
                       std::ranges::any_of(list->spellings, [](const std::string& spelling) {
                         return absl::StrContains(spelling, "ς");
                       });
  if (list->spellings.size() != (spelled ? words.size() : 0)) {
    return "each word has a spelling, or none has";
  }
  if (std::string broken = BrokenDetailPromise(*list); !broken.empty()) return broken;
  if (!std::ranges::all_of(list->notes, IsPrintable)) return "notes are printable";
  if (!word_files::CheckReadingOptions({.encoding = list->encoding, .layout = list->layout}).ok()) {
    return "the encoding and the layout can be asked for";
  }
  const absl::StatusOr<words::Dictionary> dictionary = words::Dictionary::Build(*list);
  if (!dictionary.ok()) return "a list makes a dictionary";
  for (size_t index = 0; index < words.size(); ++index) {
    std::string broken = BrokenWordPromise(*list, *dictionary, index);
    if (!broken.empty()) return broken;
  }
  if (options.phrases) return "";
  const absl::StatusOr<word_files::WordFile> again = word_files::ParseWordList(
      absl::StrJoin(words, "\n"), {.encoding = "UTF-8", .layout = "lines"});
  return again.ok() && again->words == words ? "" : "the words read back as themselves";
}

inline std::string BrokenPatternPromise(const words::Alphabet& alphabet, absl::string_view pattern,
                                        absl::string_view guessed) {
  const absl::StatusOr<rules::Position> position =
      rules::Position::Read(alphabet, pattern, guessed, 1);
  if (!position.ok()) {
    return absl::IsInvalidArgument(position.status()) && IsPrintable(position.status().message())
               ? ""
               : "a refusal is a printable InvalidArgument";
  }
  if (position->length() < 1 || position->length() > words::kMaxLength)
    return "the length is in range";
  words::LetterSet shown;
  for (int place = 0; place < position->length(); ++place) {
    if (!position->hidden().contains(place)) shown.insert(position->shown(place));
  }
  if (shown != position->hits()) return "the hits are the letters shown";
  if (!(shown & position->missed()).empty()) return "no letter is both a hit and a miss";
  if (!(position->guessed() - alphabet.all()).empty()) return "guesses are in the alphabet";
  if (std::ssize(position->guessed_in_order()) != position->guessed().size())
    return "each guess is listed once";
  const absl::StatusOr<rules::Position> again = rules::Position::Read(
      alphabet, position->pattern(), alphabet.Spell(position->guessed_in_order()), 1);
  return again.ok() && *again == *position ? "" : "a position reads back as itself";
}

}  // namespace hangman
