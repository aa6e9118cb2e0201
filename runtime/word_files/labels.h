// The words that people write above their words.
#pragma once

#include <cstdint>
#include <span>

#include "absl/strings/string_view.h"

namespace hangman::word_files {

// "Word", "Wort", "palabras": it can hardly head anything but the words themselves.
bool NamesTheWords(absl::string_view label);

// "Term", "lemma": it names the words in a header, but is an ordinary word as well.
bool MayNameTheWords(absl::string_view label);

// Either of those, or a usual name of another column, such as "meaning" or "count".
bool NamesAColumn(absl::string_view label);

// Whether a line of several words holds one such as "list", "week" or "spelling".
bool SoundsLikeATitle(absl::string_view line);

// What a label says that its column holds, apart from the words.
enum class Role : uint8_t {
  kUnknown,
  kWeight,   // "weight", "probability": it may well have decimals.
  kCount,    // "count", "frequency".
  kClue,     // "clue", "hint".
  kMeaning,  // "definition", "translation": a clue if there is no better one.
  kCategory,
  kUnused,  // "rank", "year", "example".
};
Role RoleOf(absl::string_view label);

// "items", "data": a key that says nothing of the list under it.
bool NamesAList(absl::string_view key);

// "title", "version": a key that describes a list.
bool NamesMetadata(absl::string_view key);

// "Instructions", "Notes": a sheet that is about the others.
bool NamesNotesSheet(absl::string_view name);

// "noun", "adj.", "easy".
bool IsPartOfSpeechOrLevel(absl::string_view cell);

// Whether `labels`, with `members` words under them in all, name categories ("Pets: cat, dog").
// They could also be the words themselves, with their synonyms ("big: large, huge").
bool LookLikeCategories(std::span<const absl::string_view> labels, size_t members);

}  // namespace hangman::word_files
