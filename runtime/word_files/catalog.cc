#include "runtime/word_files/catalog.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/digest.h"
#include "runtime/system/folders.h"
#include "runtime/word_files/reader.h"

namespace hangman::word_files {
namespace {

std::string Fingerprint(const WordFile& list) {
  std::string lines;
  for (const std::string* last = nullptr; const std::string& word : list.words) {
    if (last == nullptr || *last != word) lines.append(word).push_back('\n');
    last = &word;
  }
  return system::Sha256(lines);
}

}  // namespace

std::vector<std::string> WarningsAbout(const WordFile& list, absl::string_view name) {
  std::vector<std::string> warnings;
  if (list.skipped > 0) {
    const std::string examples = absl::StrJoin(
        list.skipped_examples, ", ",
        [](std::string* text, const std::string& entry) { *text += base::Quote(entry); });
    warnings.push_back(absl::StrCat("skipped ", base::Counted(list.skipped, "entry", "entries"),
                                    " of ", base::Quote(name),
                                    " that nobody could finish, such as ", examples));
  }
  for (const std::string& note : list.notes)
    warnings.push_back(absl::StrCat(base::Quote(name), ": ", note));
  return warnings;
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> MakeDictionary(absl::string_view name,
                                                                      const WordFile& list) {
  absl::StatusOr<words::Dictionary> dictionary = words::Dictionary::Build(list);
  if (!dictionary.ok()) {
    return absl::FailedPreconditionError(absl::StrCat(
        "cannot use the word list ", base::Quote(name), ": ", dictionary.status().message()));
  }
  return std::make_shared<const NamedDictionary>(
      NamedDictionary{.name = base::Printable(name),
                      .fingerprint = Fingerprint(list),
                      .dictionary = *std::move(dictionary),
                      .warnings = WarningsAbout(list, name)});
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadDictionary(
    absl::string_view name, const std::filesystem::path& file, const ReadingOptions& reading) {
  ASSIGN_OR_RETURN(const WordFile list, ReadWordList(file, reading));
  return MakeDictionary(name, list);
}

Catalog::Catalog() {
  for (const absl::string_view name : kBundledDictionaries)
    entries_.emplace_front().name = std::string(name);
}

const NamedDictionary* Catalog::Add(std::shared_ptr<const NamedDictionary> dictionary) {
  const base::MutexLock lock(mutex_);
  Entry& entry = entries_.emplace_front();
  entry.name = dictionary->name;
  std::call_once(entry.loaded, [&] { entry.dictionary = std::move(dictionary); });
  return entry.dictionary->get();
}

absl::StatusOr<const NamedDictionary*> Catalog::Find(absl::string_view name,
                                                     absl::string_view fingerprint) const {
  const Entries entries = NewestFirst();
  const auto named =
      std::ranges::find(entries, name.empty() ? kDefaultDictionary : name,
                        [](const Entry& entry) { return absl::string_view(entry.name); });
  // The name is usually right, and trying it first spares reading the other lists.
  absl::StatusOr<const NamedDictionary*> list = nullptr;
  if (named != entries.end()) list = named->Load();
  if (named != entries.end() &&
      (fingerprint.empty() || (list.ok() && (*list)->fingerprint == fingerprint)))
    return list;
  if (fingerprint.empty()) {
    return absl::NotFoundError(
        absl::StrCat("unknown dictionary ", base::Quote(name), "; dictionaries: ", Names()));
  }
  for (const auto& [other_name, entry] : ByName()) {
    const auto other = entry->Load();
    if (other.ok() && (*other)->fingerprint == fingerprint) return other;
  }
  RETURN_IF_ERROR(list.status());
  return absl::NotFoundError(
      absl::StrCat("no dictionary has the words of ", base::Quote(name), " (fingerprint ",
                   base::Printable(fingerprint.substr(0, 12)), "); dictionaries: ", Names()));
}

absl::StatusOr<std::vector<const NamedDictionary*>> Catalog::All() const {
  std::vector<const NamedDictionary*> lists;
  for (const auto& [name, entry] : ByName()) {
    ASSIGN_OR_RETURN(lists.emplace_back(), entry->Load());
  }
  return lists;
}

absl::StatusOr<const NamedDictionary*> Catalog::Entry::Load() {
  std::call_once(loaded, [&] { dictionary = LoadDictionary(name, system::BundledFile(name)); });
  if (!dictionary.ok()) return dictionary.status();
  return dictionary->get();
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
