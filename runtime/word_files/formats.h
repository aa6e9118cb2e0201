// Tells a file's format by what it holds, and has that format's reader read it.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/collector.h"

namespace hangman::word_files {

// What is known of a file besides its bytes.
struct FileContext {
  bool named_yaml = false;
  std::string affix_file;  // The bytes of the .aff file beside a .dic file.
};

struct Format {
  std::string encoding;
  std::string layout;
};

absl::StatusOr<Format> ReadAnyFormat(absl::string_view bytes, const FileContext& context,
                                     Collector& collector);

}  // namespace hangman::word_files
