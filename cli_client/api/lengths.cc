#include "cli_client/api/lengths.h"

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::api {

absl::StatusOr<LengthRange> LengthRange::Parse(absl::string_view text) {
  // A length below 1 passes, to be refused with the list's own lengths like any other without
  // words.
  const size_t dash = text.find('-', 1);
  LengthRange range{};
  if (absl::SimpleAtoi(text.substr(0, dash), &range.shortest) &&
      absl::SimpleAtoi(dash == absl::string_view::npos ? text : text.substr(dash + 1),
                       &range.longest) &&
      range.shortest <= range.longest && (range.shortest >= 1 || dash == absl::string_view::npos)) {
    return range;
  }
  return absl::InvalidArgumentError(
      absl::StrCat(base::Quote(text), " is not a length such as 7, or a range such as 5-8"));
}

std::string LengthRange::ToString() const {
  return shortest == longest ? absl::StrCat(shortest) : absl::StrCat(shortest, "-", longest);
}

absl::StatusOr<words::Lengths> LengthsIn(const v1::DictionaryInfo& list,
                                         std::optional<LengthRange> range) {
  const LengthRange wanted =
      range.value_or(LengthRange{.shortest = 1, .longest = words::kMaxLength});
  std::vector<words::Lengths::Entry> entries;
  int room = words::kMaxWords;
  for (const v1::DictionaryInfo::Length& entry : list.lengths()) {
    // The counts come from a service, so they are not taken on trust.
    if (!wanted.contains(entry.length()) || entry.words() <= 0 || entry.words() > room) continue;
    entries.push_back({.length = entry.length(), .words = entry.words()});
    room -= entry.words();
  }
  if (entries.empty())
    return words::NoWordsError(wanted.ToString(), list.name(), rpc::LengthsOf(list));
  return words::Lengths(std::move(entries));
}

LengthRange RangeOf(const words::Lengths& lengths) {
  return {lengths.entries().front().length, lengths.entries().back().length};
}

}  // namespace hangman::api
