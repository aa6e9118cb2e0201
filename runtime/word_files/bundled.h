// The word lists that come with the programs.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::word_files {

inline constexpr absl::string_view kDefaultDictionary = "scrabble";
// The one for advising a person. It gives the others their weights.
inline constexpr absl::string_view kEnglish = "english";
// The one for dealing a word to a child, with clues and categories.
inline constexpr absl::string_view kEveryday = "everyday";
// The one for any other game of a person's.
inline constexpr absl::string_view kCommon = "common";

// Whether `name` always means a bundled list. The other bundled lists give way to a user's list of
// the same name, which may be older than they are.
bool IsReservedName(absl::string_view name);

// The reserved names, and the others if their lists are installed.
std::vector<absl::string_view> BundledNames();

// From its text, in HANGMAN_DATA_DIR if that has one.
absl::StatusOr<WordFile> ReadBundled(const std::string& name, const ReadingOptions& reading = {});

// The same words, but from the image that the build made, unless HANGMAN_DATA_DIR has the list.
absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadBundled(const std::string& name);

}  // namespace hangman::word_files
