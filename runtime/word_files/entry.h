// From one entry of a list to the word that is played.
#pragma once

#include <cstdint>
#include <string>

#include "absl/strings/string_view.h"

namespace hangman::word_files {

struct EntryRules {
  bool dotless_i = false;
  bool fold_accents = false;
  bool phrases = false;
};

struct Entry {
  enum class Verdict : uint8_t {
    kPlayable,
    kEmpty,
    kUnplayable,
    kLooseAccents,  // Playable but for accents that Unicode joins to no letter.
  };

  Verdict verdict = Verdict::kUnplayable;
  std::string word;  // These two are as in WordFile.
  std::string spelling;
};

Entry ReadEntry(absl::string_view text, const EntryRules& rules);

}  // namespace hangman::word_files
