#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hangman/v1/common.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::games {

// Words and phrases to practise, each to be played once.
struct SpellingList {
  static absl::StatusOr<SpellingList> Read(const std::string& file,
                                           word_files::ReadingOptions reading);

  bool FitsAlphabet(const v1::DictionaryInfo& other) const;
  std::vector<std::string> Shuffled(uint64_t seed) const;

  std::vector<std::string> entries;  // As they are written.
  std::shared_ptr<const word_files::NamedDictionary> dictionary;
};

std::vector<std::string> SumUpSpelling(int words, int finished,
                                       const std::vector<std::string>& missed);

}  // namespace hangman::games
