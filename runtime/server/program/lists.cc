#include "runtime/server/program/lists.h"

#include <algorithm>
#include <set>
#include <system_error>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/log.h"

namespace hangman::server {
namespace {

absl::Status AddToCatalog(const DictionaryFile& source, const word_files::ReadingOptions& reading,
                          word_files::Catalog& catalog) {
  ASSIGN_OR_RETURN(auto list, word_files::LoadDictionary(source.name, source.file, reading));
  for (const std::string& warning : list->warnings) system::LogWarning(warning);
  catalog.Add(std::move(list));
  return absl::OkStatus();
}

// People drop files into this folder, so one that cannot be read must not keep the service down.
absl::Status AddFolderToCatalog(const std::filesystem::path& folder,
                                const word_files::ReadingOptions& reading,
                                word_files::Catalog& catalog) {
  std::error_code error;
  std::set<std::filesystem::path> files;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (!absl::StartsWith(name, ".") && !absl::StartsWith(name, "README")) files.insert(*entry);
  }
  if (error) {
    return absl::FailedPreconditionError(absl::StrCat(
        "cannot read the folder ", base::Quote(folder.string()), ": ", error.message()));
  }
  std::set<std::string> names;
  for (const std::filesystem::path& file : files) {
    std::string name = file.stem();
    std::ranges::replace(name, '.', '-');
    if (names.contains(name) || word_files::IsReservedName(name)) {
      system::LogWarning(absl::StrCat("left out ", base::Quote(file.string()),
                                      ": another list is named ", base::Quote(name),
                                      "; rename the file"));
    } else if (const absl::Status added =
                   AddToCatalog({.name = name, .file = file}, reading, catalog);
               added.ok()) {
      names.insert(name);
    } else {
      system::LogWarning(added.message());
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<DictionaryFile> DictionaryFile::Parse(absl::string_view text) {
  const size_t end = text.find_first_of("=./");
  if (end == 0 || end == absl::string_view::npos || text[end] != '=' || end + 1 == text.size()) {
    return absl::InvalidArgumentError(
        absl::StrCat(base::Quote(text), " is not NAME=FILE, with no dot or slash in the name"));
  }
  return DictionaryFile{.name = std::string(text.substr(0, end)),
                        .file = std::string(text.substr(end + 1))};
}

absl::Status FillCatalog(const ServedLists& lists, word_files::Catalog& catalog) {
  if (lists.folder) RETURN_IF_ERROR(AddFolderToCatalog(*lists.folder, lists.reading, catalog));
  for (const DictionaryFile& source : lists.files) {
    RETURN_IF_ERROR(AddToCatalog(source, lists.reading, catalog));
  }
  return absl::OkStatus();
}

}  // namespace hangman::server
