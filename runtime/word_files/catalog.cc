#include "runtime/word_files/catalog.h"

#include <algorithm>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::word_files {

Catalog::Catalog() {
  for (const absl::string_view name : BundledNames()) entries_.emplace_front(name);
}

const NamedDictionary* Catalog::Add(std::shared_ptr<const NamedDictionary> dictionary) {
  const base::MutexLock lock(mutex_);
  const NamedDictionary* const added = dictionary.get();
  entries_.emplace_front(added->name, std::move(dictionary));
  return added;
}

absl::StatusOr<const NamedDictionary*> Catalog::Find(
    absl::string_view name, absl::string_view fingerprint,
    std::optional<absl::string_view> weights_fingerprint) const {
  const Entries entries = NewestFirst();
  const auto named =
      std::ranges::find(entries, name.empty() ? kDefaultDictionary : name,
                        [](const Entry& entry) { return absl::string_view(entry.name); });
  absl::StatusOr<const NamedDictionary*> list = nullptr;
  if (named != entries.end()) list = named->Load();
  if (fingerprint.empty()) {
    if (named != entries.end()) return list;
    return base::Error(
        base::Reason::kUnknownDictionary,
        absl::StrCat("unknown dictionary ", base::Quote(name), "; dictionaries: ", Names()),
        {{"dictionary", name}, {"dictionaries", Names()}});
  }

  const NamedDictionary* same_words = nullptr;
  const auto matches = [&](const absl::StatusOr<const NamedDictionary*>& other) {
    if (!other.ok() || *other == nullptr || (*other)->fingerprint != fingerprint) return false;
    if (same_words == nullptr) same_words = *other;
    return !weights_fingerprint || (*other)->weights_fingerprint == *weights_fingerprint;
  };
  // The name is usually right, and trying it first spares reading the other lists.
  if (matches(list)) return list;
  for (const auto& [other_name, entry] : ByName()) {
    if (matches(entry->Load())) return entry->Load();
  }
  if (same_words != nullptr) return same_words;
  RETURN_IF_ERROR(list.status());
  return base::Error(
      base::Reason::kUnknownDictionary,
      absl::StrCat("no dictionary has the words of ", base::Quote(name), " (fingerprint ",
                   base::Printable(fingerprint.substr(0, 12)), "); dictionaries: ", Names()),
      {{"dictionary", name}, {"dictionaries", Names()}});
}

absl::StatusOr<const NamedDictionary*> Catalog::FindCategory(absl::string_view name,
                                                             absl::string_view fingerprint,
                                                             absl::string_view category) const {
  const auto part_of = [&](const absl::StatusOr<const NamedDictionary*>& whole) {
    return whole.ok() ? CategoryOf(**whole, category) : whole;
  };
  const auto matches = [&](const absl::StatusOr<const NamedDictionary*>& part) {
    return part.ok() && (*part)->fingerprint == fingerprint;
  };
  const absl::StatusOr<const NamedDictionary*> whole_by_name = Find(name, "");
  absl::StatusOr<const NamedDictionary*> named = part_of(whole_by_name);
  if (fingerprint.empty() || matches(whole_by_name) || matches(named)) return named;
  for (const auto& [other_name, entry] : ByName()) {
    if (auto part = part_of(entry->Load()); matches(part)) return part;
  }
  return part_of(Find(name, fingerprint));
}

absl::StatusOr<const NamedDictionary*> Catalog::CategoryOf(const NamedDictionary& whole,
                                                           absl::string_view category) const {
  constexpr size_t kMostNamed = 40;
  const std::span<const std::string> names = whole.dictionary.categories();
  RETURN_IF_ERROR(base::CheckTextSize(category, words::kMaxTextBytes, "category", "a category"));
  const std::string* const found = whole.dictionary.FindCategory(category);
  if (found == nullptr) {
    const std::string known =
        base::Printable(absl::StrJoin(names.first(std::min(names.size(), kMostNamed)), ", "));
    return base::Error(base::Reason::kUnknownCategory,
                       names.empty()
                           ? base::Quote(whole.name) + " has no categories"
                           : absl::StrCat("no category ", base::Quote(category), " in ",
                                          base::Quote(whole.name), "; categories: ", known),
                       {{"category", category}, {"dictionary", whole.name}});
  }
  const base::MutexLock lock(mutex_);
  std::shared_ptr<const NamedDictionary>& part = categories_[{&whole, *found}];
  if (part == nullptr) part = MakeCategory(whole, *found);
  return part.get();
}

absl::StatusOr<std::vector<const NamedDictionary*>> Catalog::All() const {
  std::vector<const NamedDictionary*> lists;
  for (const auto& [name, entry] : ByName()) {
    ASSIGN_OR_RETURN(lists.emplace_back(), entry->Load());
  }
  return lists;
}

absl::StatusOr<const NamedDictionary*> Catalog::Entry::Load() {
  const base::MutexLock lock(mutex);
  if (dictionary == nullptr) {
    ASSIGN_OR_RETURN(dictionary, LoadBundled(name));
  }
  return dictionary.get();
}

Catalog::Entries Catalog::NewestFirst() const {
  const base::MutexLock lock(mutex_);
  return {entries_.begin(), entries_.end()};
}

std::map<std::string, Catalog::Entry*> Catalog::ByName() const {
  std::map<std::string, Entry*> entries;
  for (Entry& entry : NewestFirst()) entries.try_emplace(entry.name, &entry);
  return entries;
}

std::string Catalog::Names() const {
  return absl::StrJoin(ByName(), ", ",
                       [](std::string* names, const auto& entry) { *names += entry.first; });
}

}  // namespace hangman::word_files
