// The word lists that a service is started with.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/catalog.h"

namespace hangman::server {

struct DictionaryFile {
  // NAME=FILE. A name has no dot or slash, which is how the client tells it from a file.
  static absl::StatusOr<DictionaryFile> Parse(absl::string_view text);

  std::string name;
  std::filesystem::path file;
};

struct ServedLists {
  std::vector<DictionaryFile> files;
  std::optional<std::string> folder;
  word_files::ReadingOptions reading;
};

// Reads them all, and the bundled ones, and logs what it finds.
absl::Status FillCatalog(const ServedLists& lists, word_files::Catalog& catalog);

}  // namespace hangman::server
