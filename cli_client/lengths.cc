#include "cli_client/lengths.h"

#include "cli_client/clients.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman {

absl::StatusOr<Lengths> LengthsIn(const v1::DictionaryInfo& list,
                                  std::optional<LengthRange> range) {
  const LengthRange wanted = range.value_or(LengthRange{.shortest = 1, .longest = kMaxLength});
  std::vector<Lengths::Entry> entries;
  int room = kMaxWords;
  for (const v1::DictionaryInfo::Length& entry : list.lengths()) {
    // The counts come from a service, so they are not taken on trust.
    if (!wanted.contains(entry.length()) || entry.words() <= 0 || entry.words() > room) continue;
    entries.push_back({.length = entry.length(), .words = entry.words()});
    room -= entry.words();
  }
  if (entries.empty()) return NoWordsError(wanted.ToString(), list.name(), LengthsOf(list));
  return Lengths(std::move(entries));
}

LengthRange RangeOf(const Lengths& lengths) {
  return {lengths.entries().front().length, lengths.entries().back().length};
}

}  // namespace hangman
