// Reads a word file in three steps: its format gives rows of cells (formats.h), table.h chooses the
// columns and makes entries of the rows, and collector.h makes a word list of the entries.
#pragma once

#include <filesystem>

#include "absl/status/statusor.h"
#include "runtime/word_files/size_limits.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

// Refuses an unknown encoding, layout or locale, and names the choices. Also checks `uses`.
absl::Status CheckReadingOptions(const ReadingOptions& options);

// Works out the encoding and the layout that `options` leave open. A layout that is in doubt is
// refused, with the option that settles it: playing on a misread list would be worse.
absl::StatusOr<WordFile> ParseWordList(absl::string_view bytes, const ReadingOptions& options = {});
absl::StatusOr<WordFile> ParseWordList(absl::string_view bytes, const ReadingOptions& options,
                                       Preview& preview);

// The same for a file or a pipe. Errors name it. A hunspell dictionary's .aff file is read too.
absl::StatusOr<WordFile> ReadWordList(const std::filesystem::path& file,
                                      const ReadingOptions& options = {});

}  // namespace hangman::word_files
