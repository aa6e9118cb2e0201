// A list and its trained spelling model in one file, which is mapped into memory and used as it is.
// It belongs to the build that wrote it: see engine/base/image.h.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::word_files {

std::string MakeImage(const NamedDictionary& list);

absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadImage(const std::string& name,
                                                                 const std::filesystem::path& file);

}  // namespace hangman::word_files
