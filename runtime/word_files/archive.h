// Unpacks gzip files through zlib and zip files through libzip, within kMaxUnpackedBytes.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

struct zip;

namespace hangman::word_files {

absl::StatusOr<std::string> Gunzip(absl::string_view bytes);

class ZipFile {
 public:
  // `bytes` must outlive the result.
  static absl::StatusOr<ZipFile> Open(absl::string_view bytes);

  bool Has(const std::string& name) const;

  // The limit is for all that is read from one file together.
  absl::StatusOr<std::string> Read(const std::string& name);

 private:
  explicit ZipFile(zip* archive);

  std::unique_ptr<zip, void (*)(zip*)> archive_;
  uint64_t unpacked_bytes_ = 0;
};

}  // namespace hangman::word_files
