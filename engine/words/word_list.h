// Reads the files that hold word lists. engine/reading/ has the steps.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman {

inline constexpr uint64_t kMaxWordListBytes = uint64_t{256} << 20;
inline constexpr size_t kMaxWords = 5'000'000;

struct ReadingOptions {
  std::string encoding;  // Any name that ICU has a converter for. Detected if empty.
  std::string layout;    // One of LayoutNames(). Detected if empty.
  std::string locale;    // The language whose rules of case apply, such as "tr".
  bool fold_accents = false;
  // For a spelling list: spaces, hyphens and apostrophes may stand between an entry's letters.
  bool phrases = false;
};

// Refuses an unknown encoding, layout or locale, and names the choices.
absl::Status CheckReadingOptions(const ReadingOptions& options);

// The layouts, separated by commas.
std::string LayoutNames();

struct WordList {
  // Folded UTF-8 letters, sorted, and at least one. They are distinct, except that with `phrases`
  // a word comes once for each of its spellings, as for "its" and "it's".
  std::vector<std::string> words;
  // With `fold_accents`, `phrases` or a final sigma, each word as written, but lower-cased and
  // composed: one code point for each of its letters, and any of ' ', '-' and '\'' between them.
  // Otherwise empty.
  std::vector<std::string> spellings;
  int64_t skipped = 0;                        // Entries that nobody could finish.
  std::vector<std::string> skipped_examples;  // As in the file, so Quote them.
  std::string encoding;
  std::string layout;
  std::vector<std::string> notes;  // What else was decided, as printable sentences.
  bool accents_folded = false;
};

// Works out the encoding and the layout that `options` leave open. Where they are in doubt it
// refuses, and names the flag that settles it: playing on a misread list would be worse.
absl::StatusOr<WordList> ParseWordList(absl::string_view bytes, const ReadingOptions& options = {});

// The same for a file or a pipe. Errors name it.
absl::StatusOr<WordList> ReadWordList(const std::filesystem::path& file,
                                      const ReadingOptions& options = {});

}  // namespace hangman
