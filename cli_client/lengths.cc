#include "cli_client/lengths.h"

#include "cli_client/clients.h"
#include "engine/words/dictionary.h"
#include "engine/words/word_list.h"

namespace hangman {

absl::StatusOr<Lengths> Lengths::Of(const v1::DictionaryInfo& list,
                                    std::optional<LengthRange> range) {
  const LengthRange wanted = range.value_or(LengthRange{.shortest = 1, .longest = kMaxLength});
  Lengths lengths;
  for (const v1::DictionaryInfo::Length& entry : list.lengths()) {
    // The counts come from a service, so they are not taken on trust.
    const bool plausible =
        entry.words() > 0 && entry.words() <= static_cast<int>(kMaxWords) - lengths.words_;
    if (!wanted.contains(entry.length()) || !plausible) continue;
    lengths.entries_.push_back({.length = entry.length(), .words = entry.words()});
    lengths.words_ += entry.words();
  }
  if (lengths.words_ == 0) return NoWordsError(wanted.ToString(), list.name(), LengthsOf(list));
  return lengths;
}

std::pair<int, int> Lengths::Locate(int index) const {
  auto entry = entries_.begin();
  for (; index >= entry->words; ++entry) index -= entry->words;
  return {entry->length, index};
}

}  // namespace hangman
