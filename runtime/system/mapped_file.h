#pragma once

#include <filesystem>
#include <memory>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::system {

// A file's bytes, which the system reads as they are touched.
struct MappedFile {
  absl::string_view bytes;
  std::shared_ptr<const void> owner;  // They last as long as a copy of this does.
};

absl::StatusOr<MappedFile> MapFile(const std::filesystem::path& path);

}  // namespace hangman::system
