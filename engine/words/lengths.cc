#include "engine/words/lengths.h"

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"

namespace hangman::words {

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

Lengths::Lengths(std::vector<Entry> entries) : entries_(std::move(entries)) {
  for (const Entry& entry : entries_) words_ += entry.words;
}

Lengths Lengths::Of(const Dictionary& dictionary, std::span<const int> lengths) {
  std::vector<Entry> entries;
  for (const int length : lengths) entries.push_back({length, dictionary.words(length).size()});
  return Lengths(std::move(entries));
}

std::pair<int, int> Lengths::Locate(int index) const {
  auto entry = entries_.begin();
  for (; index >= entry->words; ++entry) index -= entry->words;
  return {entry->length, index};
}

}  // namespace hangman::words
