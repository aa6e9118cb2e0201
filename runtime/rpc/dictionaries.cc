#include "runtime/rpc/dictionaries.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/rules/deal.h"

namespace hangman::rpc {

constexpr int kMostCategoriesNamed = 100;

v1::DictionaryInfo InfoOf(const word_files::NamedDictionary& list) {
  v1::DictionaryInfo info;
  info.set_name(list.name);
  info.set_fingerprint(list.fingerprint);
  info.set_weights_fingerprint(list.weights_fingerprint);
  const words::Alphabet& alphabet = list.dictionary.alphabet();
  info.set_alphabet(alphabet.Spell(alphabet.all()));
  info.set_folds_accents(alphabet.folds_accents());
  info.set_category(list.category);
  for (const std::string& category : list.dictionary.categories()) {
    if (info.categories_size() < kMostCategoriesNamed) info.add_categories(category);
  }
  for (const int length : list.dictionary.lengths()) {
    v1::DictionaryInfo::Length* entry = info.add_lengths();
    entry->set_length(length);
    entry->set_words(list.dictionary.words(length).size());
    info.set_words(info.words() + entry->words());
  }
  return info;
}

v1::DictionaryRef MakeRef(const std::string& name, const std::string& fingerprint) {
  v1::DictionaryRef ref;
  ref.set_name(name);
  ref.set_fingerprint(fingerprint);
  return ref;
}

absl::StatusOr<words::Alphabet> AlphabetOf(const v1::DictionaryInfo& info) {
  return words::Alphabet::OfLetters(info.alphabet(), info.folds_accents());
}

v1::DictionaryRef RefTo(const word_files::NamedDictionary& list) {
  v1::DictionaryRef ref = MakeRef(list.name, list.fingerprint);
  ref.set_weights_fingerprint(list.weights_fingerprint);
  ref.set_category(list.category);
  return ref;
}

v1::DictionaryRef RefTo(const v1::DictionaryInfo& info, const v1::DictionaryRef& asked) {
  v1::DictionaryRef ref = MakeRef(info.name(), info.fingerprint());
  ref.set_category(info.category());
  ref.set_weights_fingerprint(asked.has_weights_fingerprint() ? asked.weights_fingerprint()
                                                              : info.weights_fingerprint());
  return ref;
}

bool HasAskedWeights(const v1::DictionaryRef& asked, absl::string_view weights_fingerprint) {
  return !asked.has_weights_fingerprint() || asked.weights_fingerprint() == weights_fingerprint;
}

absl::Status CheckWeights(const v1::DictionaryRef& asked, absl::string_view weights_fingerprint,
                          absl::string_view strategy) {
  if (HasAskedWeights(asked, weights_fingerprint)) return absl::OkStatus();
  return base::Error(
      base::Reason::kOtherWeights,
      absl::StrCat(base::Quote(strategy), " plays by weights, and its service has the words of ",
                   base::Quote(asked.name()),
                   " with other weights; give that service the same file"),
      {{"dictionary", asked.name()}, {"strategy", strategy}});
}

std::vector<int> LengthsOf(const v1::DictionaryInfo& info) {
  std::vector<int> lengths;
  for (const v1::DictionaryInfo::Length& entry : info.lengths()) lengths.push_back(entry.length());
  return lengths;
}

absl::StatusOr<words::Lengths> LengthsIn(const v1::DictionaryInfo& list,
                                         std::optional<words::LengthRange> range) {
  const words::LengthRange wanted =
      range.value_or(words::LengthRange{.shortest = 1, .longest = words::kMaxLength});
  std::vector<words::Lengths::Entry> entries;
  int room = words::kMaxWords;
  for (const v1::DictionaryInfo::Length& entry : list.lengths()) {
    // The counts come from a service, so they are not taken on trust.
    if (!wanted.contains(entry.length()) || entry.words() <= 0 || entry.words() > room) continue;
    entries.push_back({.length = entry.length(), .words = entry.words()});
    room -= entry.words();
  }
  if (entries.empty()) return words::NoWordsError(wanted.ToString(), list.name(), LengthsOf(list));
  return words::Lengths(std::move(entries));
}

absl::StatusOr<words::Lengths> UsualLengths(const v1::DictionaryInfo& list) {
  absl::StatusOr<words::Lengths> usual = LengthsIn(list, rules::kUsualLengths);
  return usual.ok() ? usual : LengthsIn(list, std::nullopt);
}

absl::StatusOr<std::vector<int>> ReadLengths(
    const word_files::NamedDictionary& list,
    const google::protobuf::RepeatedField<int32_t>& asked) {
  std::vector<int> valid = list.dictionary.lengths();
  if (asked.empty()) return valid;
  const std::set<int> lengths(asked.begin(), asked.end());
  for (const int length : lengths) {
    if (!std::ranges::binary_search(valid, length)) {
      return words::NoWordsError(absl::StrCat(length), list.name, valid);
    }
  }
  return std::vector<int>(lengths.begin(), lengths.end());
}

absl::StatusOr<const word_files::NamedDictionary*> FindDictionary(
    const word_files::Catalog& catalog, const v1::DictionaryRef& ref) {
  if (!ref.category().empty())
    return catalog.FindCategory(ref.name(), ref.fingerprint(), ref.category());
  if (!ref.has_weights_fingerprint()) return catalog.Find(ref.name(), ref.fingerprint());
  return catalog.Find(ref.name(), ref.fingerprint(), ref.weights_fingerprint());
}

}  // namespace hangman::rpc
