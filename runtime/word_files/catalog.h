#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/words/dictionary.h"
#include "runtime/word_files/reader.h"

namespace hangman {

inline constexpr std::array<absl::string_view, 3> kBundledDictionaries = {"common", "example",
                                                                          "scrabble"};
inline constexpr absl::string_view kDefaultDictionary = "scrabble";

struct NamedDictionary {
  std::string name;  // Printable.
  std::string fingerprint;
  Dictionary dictionary;
  std::vector<std::string> warnings;  // What the reader skipped, or decided by itself.
};

std::vector<std::string> WarningsAbout(const WordFile& list, absl::string_view name);

absl::StatusOr<std::shared_ptr<const NamedDictionary>> MakeDictionary(absl::string_view name,
                                                                      const WordFile& list);
absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadDictionary(
    absl::string_view name, const std::filesystem::path& file, const ReadingOptions& reading = {});

// The word lists that a service offers. Any number of threads may look things up, but none while a
// list is being added. What it returns lives until it is replaced.
class Catalog {
 public:
  // Holds the bundled lists, each of which is read when it is first asked for.
  Catalog();

  // Replaces any list of the same name.
  void Add(std::shared_ptr<const NamedDictionary> dictionary);

  bool Has(const std::string& name) const { return entries_.contains(name); }

  // By fingerprint if there is one, or else by name, or else the default.
  absl::StatusOr<const NamedDictionary*> Find(absl::string_view name,
                                              absl::string_view fingerprint) const;

  // Sorted by name.
  absl::StatusOr<std::vector<const NamedDictionary*>> All() const;

 private:
  struct Entry {
    std::once_flag once;  // Guards the first write of `dictionary`.
    absl::StatusOr<std::shared_ptr<const NamedDictionary>> dictionary;
  };

  static absl::StatusOr<const NamedDictionary*> Load(const std::string& name, Entry& entry);
  std::string Names() const;

  mutable std::map<std::string, Entry> entries_;
};

}  // namespace hangman
