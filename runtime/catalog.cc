#include "runtime/catalog.h"

#include <openssl/sha.h>

#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/status_macros.h"
#include "engine/text.h"
#include "runtime/folders.h"

namespace hangman {
namespace {

std::string Fingerprint(const WordList& list) {
  const std::string text = absl::StrJoin(list.words, "\n") + "\n";
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(),
         reinterpret_cast<unsigned char*>(digest.data()));
  return absl::BytesToHexString(digest);
}

std::string DescribeSkipped(const WordList& list, absl::string_view name) {
  if (list.skipped == 0) return "";
  const std::string examples =
      absl::StrJoin(list.skipped_examples, ", ",
                    [](std::string* text, const std::string& entry) { *text += Quote(entry); });
  return absl::StrCat("skipped ", Counted(list.skipped, "line"), " of ", Quote(name), ", such as ",
                      examples, ": a word is 1 to ", kMaxLength, " letters and nothing else");
}

}  // namespace

absl::StatusOr<std::shared_ptr<const NamedDictionary>> MakeDictionary(absl::string_view name,
                                                                      const WordList& list) {
  absl::StatusOr<Dictionary> dictionary = Dictionary::Build(list.words);
  if (!dictionary.ok()) {
    return absl::FailedPreconditionError(absl::StrCat("cannot use the word list ", Quote(name),
                                                      ": ", dictionary.status().message()));
  }
  return std::make_shared<const NamedDictionary>(
      NamedDictionary{.name = Printable(name),
                      .fingerprint = Fingerprint(list),
                      .dictionary = *std::move(dictionary),
                      .warning = DescribeSkipped(list, name)});
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadDictionary(
    absl::string_view name, const std::filesystem::path& file) {
  ASSIGN_OR_RETURN(const WordList list, ReadWordList(file));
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
  std::call_once(entry.once,
                 [&] { entry.dictionary = LoadDictionary(name, DataFolder() / (name + ".txt")); });
  if (!entry.dictionary.ok()) return entry.dictionary.status();
  return entry.dictionary->get();
}

std::string Catalog::Names() const {
  return absl::StrJoin(entries_, ", ",
                       [](std::string* names, const auto& entry) { *names += entry.first; });
}

}  // namespace hangman
