#pragma once

#include <string>

#include "cli_client/api/client.h"
#include "runtime/word_files/catalog.h"

namespace hangman::api {

// Whether a list that the user names is a file, rather than one that a service knows by name.
bool NamesFile(const std::string& argument);

// The word lists that the client has at hand: the bundled ones, the user's files, and those fetched
// from a chooser. The services and bots that run here have the same ones.
class WordLists {
 public:
  WordLists(word_files::ReadingOptions reading, base::WarningSink warn)
      : reading_(std::move(reading)), warn_(std::move(warn)) {}

  const word_files::Catalog& catalog() const { return catalog_; }
  word_files::Catalog& catalog() { return catalog_; }
  const word_files::NamedDictionary* Add(std::shared_ptr<const word_files::NamedDictionary> list) {
    return catalog_.Add(std::move(list));
  }

  // Reads a file, and passes on its warnings. The list is not added.
  absl::StatusOr<std::shared_ptr<const word_files::NamedDictionary>> ReadFile(
      const std::string& file) const;

  // What to ask a service for, given a name or a file. A file is added, and goes by its
  // fingerprint.
  absl::StatusOr<v1::DictionaryRef> Resolve(const std::string& argument);

  // The words of a list. If they are not at hand, they are fetched from `source`, where there is
  // one.
  absl::StatusOr<const word_files::NamedDictionary*> Words(const v1::DictionaryRef& ref,
                                                           const ChooserClient* source);

 private:
  const word_files::ReadingOptions reading_;
  const base::WarningSink warn_;
  word_files::Catalog catalog_;
};

}  // namespace hangman::api
