#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/arguments.h"
#include "engine/random.h"
#include "hangman/v1/common.pb.h"

namespace hangman {

// The lengths of a list that a command was asked to play. There is at least one.
class Lengths {
 public:
  struct Entry {
    int length;
    int words;
  };

  // Without a range, all of the list's.
  static absl::StatusOr<Lengths> Of(const v1::DictionaryInfo& list,
                                    std::optional<LengthRange> range);

  const std::vector<Entry>& entries() const { return entries_; }
  int words() const { return words_; }
  LengthRange range() const { return {entries_.front().length, entries_.back().length}; }

  // Counting through the words shortest first, the length of word `index` and its rank there.
  std::pair<int, int> Locate(int index) const;

  // Draws a length so that every word is as likely as any other.
  int Draw(Random& random) const { return Locate(random.Below(words_)).first; }

 private:
  std::vector<Entry> entries_;
  int words_ = 0;
};

}  // namespace hangman
