#pragma once

#include <string>

#include "cli_client/api/client.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

// Whether a list that the user names is a file, rather than one that a service knows by name.
bool NamesFile(const std::string& argument);

// The word lists that the client has at hand: the bundled ones, the user's files, and those fetched
// from a chooser. The services and bots that run here have the same ones.
class WordLists {
 public:
  WordLists(ReadingOptions reading, WarningSink warn)
      : reading_(std::move(reading)), warn_(std::move(warn)) {}

  const Catalog& catalog() const { return catalog_; }
  const NamedDictionary* Add(std::shared_ptr<const NamedDictionary> list) {
    return catalog_.Add(std::move(list));
  }

  // Reads a file, and passes on its warnings. The list is not added.
  absl::StatusOr<std::shared_ptr<const NamedDictionary>> ReadFile(const std::string& file) const;

  // What to ask a service for, given a name or a file. A file is added, and goes by its
  // fingerprint.
  absl::StatusOr<v1::DictionaryRef> Resolve(const std::string& argument);

  // The words of a list. If they are not at hand, they are fetched from `source`, where there is
  // one.
  absl::StatusOr<const NamedDictionary*> Words(const v1::DictionaryRef& ref,
                                               const ChooserClient* source);

 private:
  const ReadingOptions reading_;
  const WarningSink warn_;
  Catalog catalog_;
};

}  // namespace hangman
