#include "runtime/solution_files/solution_catalog.h"

#include <array>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/folders.h"

namespace hangman::solution_files {

absl::StatusOr<std::shared_ptr<SolutionCatalog>> SolutionCatalog::ForOneList(
    const std::vector<std::string>& paths) {
  auto catalog = std::make_shared<SolutionCatalog>();
  catalog->one_list_ = true;
  for (const std::string& path : paths) {
    ASSIGN_OR_RETURN(catalog->given_.emplace_back(), SolutionFile::Read(path));
  }
  return catalog;
}

absl::StatusOr<std::shared_ptr<SolutionCatalog>> SolutionCatalog::ForLists(
    const std::vector<std::string>& paths, const word_files::Catalog& lists) {
  ASSIGN_OR_RETURN(auto catalog, ForOneList(paths));
  catalog->one_list_ = false;
  for (const SolutionFile& file : catalog->given_) {
    const auto list = lists.Find(file.dictionary_name, file.fingerprint, file.weights_fingerprint);
    if (!list.ok()) {
      return absl::FailedPreconditionError(
          absl::StrCat("the solution file ", base::Quote(file.path),
                       " is for another list: ", list.status().message()));
    }
    RETURN_IF_ERROR(file.CheckIsFor(**list));
  }
  return catalog;
}

absl::Status SolutionCatalog::CheckAllAreFor(const word_files::NamedDictionary& list) const {
  for (const SolutionFile& file : given_) RETURN_IF_ERROR(file.CheckIsFor(list));
  return absl::OkStatus();
}

search::Solutions& SolutionCatalog::Of(const word_files::NamedDictionary& list) {
  const base::MutexLock lock(mutex_);
  return by_list_
      .try_emplace(&list,
                   [this, &list](const search::HonestGame& game) { return Load(list, game); })
      .first->second;
}

absl::StatusOr<search::Solutions::Pointer> SolutionCatalog::Load(
    const word_files::NamedDictionary& list, const search::HonestGame& game) {
  if (one_list_) RETURN_IF_ERROR(CheckAllAreFor(list));
  for (const SolutionFile& file : given_) {
    if (!file.CheckIsFor(list).ok()) continue;
    ASSIGN_OR_RETURN(search::Solutions::Pointer found, file.Find(list, game));
    if (found != nullptr) return found;
  }
  ASSIGN_OR_RETURN(const SolutionFile* const file, Bundled(list, game.picking));
  // HANGMAN_DATA_DIR may have replaced the list.
  if (file == nullptr || !file->CheckIsFor(list).ok()) return nullptr;
  return file->Find(list, game);
}

absl::StatusOr<const SolutionFile*> SolutionCatalog::Bundled(
    const word_files::NamedDictionary& list, search::Picking picking) {
  if (!word_files::IsReservedName(list.name)) return nullptr;
  constexpr std::array<const char*, 3> kOpponents = {"random", "familiar", "nash"};
  const std::string name =
      absl::StrCat(list.name, "-", kOpponents[static_cast<int>(picking)], ".solution");
  const base::MutexLock lock(mutex_);
  if (!bundled_.contains(name)) {
    const std::filesystem::path path = system::SharedFolder() / name;
    std::optional<SolutionFile> file;
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
      ASSIGN_OR_RETURN(file, SolutionFile::Read(path));
    }
    bundled_[name] = std::move(file);
  }
  const std::optional<SolutionFile>& file = bundled_[name];
  return file ? &*file : nullptr;
}

}  // namespace hangman::solution_files
