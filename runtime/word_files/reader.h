// Reads a word file in three steps: encoding.h makes text of its bytes, layouts.h finds the entries
// in the text, and collector.h makes words of them.
#pragma once

#include <cstdint>
#include <filesystem>

#include "absl/status/statusor.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

inline constexpr uint64_t kMaxWordListBytes = uint64_t{256} << 20;

// Refuses an unknown encoding, layout or locale, and names the choices.
absl::Status CheckReadingOptions(const ReadingOptions& options);

// Works out the encoding and the layout that `options` leave open. A layout that is in doubt is
// refused, with the option that settles it: playing on a misread list would be worse.
absl::StatusOr<WordFile> ParseWordList(absl::string_view bytes, const ReadingOptions& options = {});

// The same for a file or a pipe. Errors name it.
absl::StatusOr<WordFile> ReadWordList(const std::filesystem::path& file,
                                      const ReadingOptions& options = {});

}  // namespace hangman::word_files
