#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hangman/v1/common.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::games {

// A word or a phrase for a chooser to be given.
struct GivenWord {
  std::string phrase;              // As a board shows it.
  std::optional<v1::Entry> entry;  // Without it, the game's list supplies the clue.
};

// Words and phrases to practise, each to be played once.
struct SpellingList {
  static absl::StatusOr<SpellingList> Read(const std::string& file,
                                           word_files::ReadingOptions reading);

  bool FitsAlphabet(const v1::DictionaryInfo& other) const;

  std::vector<GivenWord> entries;
  std::shared_ptr<const word_files::NamedDictionary> dictionary;
};

std::vector<std::string> SumUpSpelling(int words, int finished,
                                       const std::vector<std::string>& missed);

}  // namespace hangman::games
