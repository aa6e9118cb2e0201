#include "runtime/word_files/catalog.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/digest.h"
#include "runtime/folders.h"

namespace hangman {
namespace {

std::string Fingerprint(const WordFile& list) {
  std::string lines;
  for (const std::string* last = nullptr; const std::string& word : list.words) {
    if (last == nullptr || *last != word) lines.append(word).push_back('\n');
    last = &word;
  }
  return Sha256(lines);
}

}  // namespace

std::vector<std::string> WarningsAbout(const WordFile& list, absl::string_view name) {
  std::vector<std::string> warnings;
  if (list.skipped > 0) {
    const std::string examples =
        absl::StrJoin(list.skipped_examples, ", ",
                      [](std::string* text, const std::string& entry) { *text += Quote(entry); });
    warnings.push_back(absl::StrCat("skipped ", Counted(list.skipped, "entry", "entries"), " of ",
                                    Quote(name), " that nobody could finish, such as ", examples));
  }
  for (const std::string& note : list.notes)
    warnings.push_back(absl::StrCat(Quote(name), ": ", note));
  return warnings;
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> MakeDictionary(absl::string_view name,
                                                                      const WordFile& list) {
  absl::StatusOr<Dictionary> dictionary = Dictionary::Build(list);
  if (!dictionary.ok()) {
    return absl::FailedPreconditionError(absl::StrCat("cannot use the word list ", Quote(name),
                                                      ": ", dictionary.status().message()));
  }
  return std::make_shared<const NamedDictionary>(
      NamedDictionary{.name = Printable(name),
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
  for (const absl::string_view name : kBundledDictionaries) entries_.try_emplace(std::string(name));
}

void Catalog::Add(std::shared_ptr<const NamedDictionary> dictionary) {
  Entry& entry = entries_[dictionary->name];
  std::call_once(entry.once, [] {});
  entry.dictionary = std::move(dictionary);
}

absl::StatusOr<const NamedDictionary*> Catalog::Find(absl::string_view name,
                                                     absl::string_view fingerprint) const {
  const auto named = entries_.find(std::string(name.empty() ? kDefaultDictionary : name));
  if (fingerprint.empty()) {
    if (named != entries_.end()) return Load(named->first, named->second);
    return absl::NotFoundError(
        absl::StrCat("unknown dictionary ", Quote(name), "; dictionaries: ", Names()));
  }
  // The name is usually right, and trying it first spares reading the other lists.
  if (named != entries_.end()) {
    const auto list = Load(named->first, named->second);
    if (list.ok() && (*list)->fingerprint == fingerprint) return list;
  }
  for (auto& [other_name, entry] : entries_) {
    const auto list = Load(other_name, entry);
    if (list.ok() && (*list)->fingerprint == fingerprint) return list;
  }
  return absl::NotFoundError(absl::StrCat("no dictionary has the words of ", Quote(name),
                                          " (fingerprint ", Printable(fingerprint.substr(0, 12)),
                                          "); dictionaries: ", Names()));
}

absl::StatusOr<std::vector<const NamedDictionary*>> Catalog::All() const {
  std::vector<const NamedDictionary*> lists;
  for (auto& [name, entry] : entries_) {
    ASSIGN_OR_RETURN(lists.emplace_back(), Load(name, entry));
  }
  return lists;
}

absl::StatusOr<const NamedDictionary*> Catalog::Load(const std::string& name, Entry& entry) {
  std::call_once(entry.once, [&] { entry.dictionary = LoadDictionary(name, BundledFile(name)); });
  if (!entry.dictionary.ok()) return entry.dictionary.status();
  return entry.dictionary->get();
}

std::string Catalog::Names() const {
  return absl::StrJoin(entries_, ", ",
                       [](std::string* names, const auto& entry) { *names += entry.first; });
}

}  // namespace hangman
