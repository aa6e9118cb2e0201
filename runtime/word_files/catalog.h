#pragma once

#include <forward_list>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/base/mutex.h"
#include "runtime/word_files/bundled.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::word_files {

// The word lists that a process has, for any number of threads. A list stays for as long as the
// catalogue does, so a pointer to one never dangles.
class Catalog {
 public:
  // Holds the bundled lists, each of which is read when it is first asked for.
  Catalog();

  // An earlier list of the same name can no longer be found, but stays valid for those who hold it.
  const NamedDictionary* Add(std::shared_ptr<const NamedDictionary> dictionary);

  // By fingerprint if there is one, or else by name, or else the default. Of several lists with the
  // same words, one with the given weights comes first.
  absl::StatusOr<const NamedDictionary*> Find(
      absl::string_view name, absl::string_view fingerprint,
      std::optional<absl::string_view> weights_fingerprint = std::nullopt) const;

  // One category of a list, in any case, as a list of its own. The fingerprint may be that of
  // either.
  absl::StatusOr<const NamedDictionary*> FindCategory(absl::string_view name,
                                                      absl::string_view fingerprint,
                                                      absl::string_view category) const;

  // Sorted by name.
  absl::StatusOr<std::vector<const NamedDictionary*>> All() const;

 private:
  struct Entry {
    explicit Entry(absl::string_view called, std::shared_ptr<const NamedDictionary> ready = nullptr)
        : name(called), dictionary(std::move(ready)) {}

    // A failure is not remembered, since its cause may pass, as a lack of memory does.
    absl::StatusOr<const NamedDictionary*> Load();

    const std::string name;
    base::Mutex mutex;  // Held while it loads.
    std::shared_ptr<const NamedDictionary> dictionary ABSL_GUARDED_BY(mutex);
  };
  using Entries = std::ranges::subrange<std::forward_list<Entry>::iterator>;

  // Entries are only ever put in front, so these can be walked without the lock.
  Entries NewestFirst() const;
  std::map<std::string, Entry*> ByName() const;
  std::string Names() const;
  absl::StatusOr<const NamedDictionary*> CategoryOf(const NamedDictionary& whole,
                                                    absl::string_view category) const;

  mutable base::Mutex mutex_;
  mutable std::forward_list<Entry> entries_ ABSL_GUARDED_BY(mutex_);
  mutable std::map<std::pair<const NamedDictionary*, std::string>,
                   std::shared_ptr<const NamedDictionary>>
      categories_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace hangman::word_files
