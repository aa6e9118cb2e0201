#include "runtime/word_files/reader.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/collector.h"
#include "runtime/word_files/encoding.h"
#include "runtime/word_files/formats.h"
#include "runtime/word_files/layouts.h"

namespace hangman::word_files {
namespace {

absl::Status CheckWordListSize(uint64_t bytes) {
  if (bytes <= kMaxWordListBytes) return absl::OkStatus();
  return TooLarge("it", kMaxWordListBytes);
}

absl::StatusOr<std::string> ReadBytes(const std::filesystem::path& file) {
  std::string bytes;
  std::error_code no_size;  // A pipe has none.
  if (const uint64_t size = std::filesystem::file_size(file, no_size); !no_size) {
    RETURN_IF_ERROR(CheckWordListSize(size));
    bytes.reserve(size);
  }
  std::ifstream stream(file, std::ios::binary);
  std::array<char, 1 << 16> chunk{};
  while (stream) {
    stream.read(chunk.data(), chunk.size());
    RETURN_IF_ERROR(CheckWordListSize(bytes.size() + stream.gcount()));
    bytes.append(chunk.data(), stream.gcount());
  }
  if (!stream.eof()) return absl::FailedPreconditionError(std::generic_category().message(errno));
  return bytes;
}

// What the name of `file`, and the files beside it, add to its bytes.
absl::StatusOr<FileContext> ContextOf(std::filesystem::path file) {
  if (file.extension() == ".gz") file.replace_extension();
  FileContext context{.named_yaml = file.extension() == ".yaml" || file.extension() == ".yml"};
  std::error_code missing;
  if (file.extension() == ".dic" &&
      std::filesystem::is_regular_file(file.replace_extension(".aff"), missing)) {
    absl::StatusOr<std::string> affixes = ReadBytes(file);
    if (!affixes.ok()) {
      return absl::FailedPreconditionError(
          absl::StrCat("its .aff file cannot be read: ", affixes.status().message()));
    }
    context.affix_file = *std::move(affixes);
  }
  return context;
}

absl::StatusOr<WordFile> ParseInContext(absl::string_view bytes, const FileContext& context,
                                        const ReadingOptions& options, Preview& preview) {
  Collector collector(options, preview);
  ASSIGN_OR_RETURN(Format format, ReadAnyFormat(bytes, context, collector));
  ASSIGN_OR_RETURN(WordFile list, std::move(collector).Finish(options.layout.empty()));
  list.encoding = std::move(format.encoding);
  list.layout = std::move(format.layout);
  return list;
}

absl::StatusOr<WordFile> ParseFile(const std::filesystem::path& file,
                                   const ReadingOptions& options) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadBytes(file));
  ASSIGN_OR_RETURN(const FileContext context, ContextOf(file));
  Preview unseen;
  return ParseInContext(bytes, context, options, unseen);
}

}  // namespace

absl::Status CheckReadingOptions(const ReadingOptions& options) {
  if (!options.encoding.empty()) RETURN_IF_ERROR(CheckEncoding(options.encoding));
  if (!options.layout.empty()) RETURN_IF_ERROR(CheckLayout(options.layout));
  if (!options.locale.empty()) RETURN_IF_ERROR(CheckLocale(options.locale));
  if (!options.uses.empty() && std::ranges::count(options.uses, ColumnUse::kWord) != 1)
    return absl::InvalidArgumentError("exactly one column must hold the words");
  return absl::OkStatus();
}

absl::StatusOr<WordFile> ParseWordList(absl::string_view bytes, const ReadingOptions& options) {
  Preview unseen;
  return ParseWordList(bytes, options, unseen);
}

absl::StatusOr<WordFile> ParseWordList(absl::string_view bytes, const ReadingOptions& options,
                                       Preview& preview) {
  RETURN_IF_ERROR(CheckReadingOptions(options));
  RETURN_IF_ERROR(CheckWordListSize(bytes.size()));
  return ParseInContext(bytes, {}, options, preview);
}

absl::StatusOr<WordFile> ReadWordList(const std::filesystem::path& file,
                                      const ReadingOptions& options) {
  RETURN_IF_ERROR(CheckReadingOptions(options));
  absl::StatusOr<WordFile> list = ParseFile(file, options);
  if (list.ok()) return list;
  return absl::FailedPreconditionError(absl::StrCat(
      "cannot read the word list ", base::Quote(file.string()), ": ", list.status().message()));
}

}  // namespace hangman::word_files
