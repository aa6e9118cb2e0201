#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/mutex.h"
#include "runtime/solution_files/solution_file.h"
#include "runtime/word_files/catalog.h"

namespace hangman::solution_files {

// The solutions that a process has for its lists, for any number of threads. They come from the
// files that it was given, or else from those of a bundled list, which are read when first needed.
class SolutionCatalog {
 public:
  SolutionCatalog() = default;

  // For a service, whose files must each be for one of its `lists`.
  static absl::StatusOr<std::shared_ptr<SolutionCatalog>> ForLists(
      const std::vector<std::string>& paths, const word_files::Catalog& lists);
  // For a command of the client, whose files must all be for whichever list it goes on to play.
  static absl::StatusOr<std::shared_ptr<SolutionCatalog>> ForOneList(
      const std::vector<std::string>& paths);

  // An error unless all the files that were given are for `list`.
  absl::Status CheckAllAreFor(const word_files::NamedDictionary& list) const;

  // `list` must outlive this.
  search::Solutions& Of(const word_files::NamedDictionary& list);

 private:
  absl::StatusOr<search::Solutions::Pointer> Load(const word_files::NamedDictionary& list,
                                                  const search::HonestGame& game);
  // Null if there is none.
  absl::StatusOr<const SolutionFile*> Bundled(const word_files::NamedDictionary& list,
                                              search::Picking picking);

  std::vector<SolutionFile> given_;
  bool one_list_ = false;

  base::Mutex mutex_;
  std::map<const word_files::NamedDictionary*, search::Solutions> by_list_ ABSL_GUARDED_BY(mutex_);
  std::map<std::string, std::optional<SolutionFile>> bundled_
      ABSL_GUARDED_BY(mutex_);  // By file name.
};

}  // namespace hangman::solution_files
