// A solution file holds the solved lengths of one list, for one kind of chooser and one number of
// misses.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "engine/search/honest/solutions.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::solution_files {

struct SolutionFile {
  // One that has no lengths yet.
  static SolutionFile For(const word_files::NamedDictionary& list, search::Picking picking,
                          int misses);
  static absl::StatusOr<SolutionFile> Read(const std::filesystem::path& path);

  // The same contents always give the same bytes.
  std::string Bytes() const;

  // An error that says why, unless it was made for these words and, if they matter, for their
  // weights.
  absl::Status CheckIsFor(const word_files::NamedDictionary& list) const;
  // Null if it does not have that game of `list`, which it is for.
  absl::StatusOr<search::Solutions::Pointer> Find(const word_files::NamedDictionary& list,
                                                  const search::HonestGame& game) const;

  std::string path;  // For messages.
  std::string dictionary_name;
  std::string fingerprint;
  std::string weights_fingerprint;
  search::Picking picking;
  int misses;
  std::map<int, search::Solutions::Pointer> lengths;
};

// Picking by weight is picking evenly if the list has no weights.
search::Picking PickingIn(const word_files::NamedDictionary& list, search::Picking picking);

}  // namespace hangman::solution_files
