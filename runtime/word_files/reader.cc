#include "runtime/word_files/reader.h"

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
#include "runtime/word_files/plain_text.h"

namespace hangman::word_files {
namespace {

absl::Status CheckWordListSize(uint64_t bytes) {
  if (bytes <= kMaxWordListBytes) return absl::OkStatus();
  return absl::FailedPreconditionError(
      absl::StrCat("it is larger than the limit of ", kMaxWordListBytes >> 20, " MB"));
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

}  // namespace

absl::Status CheckReadingOptions(const ReadingOptions& options) {
  if (!options.encoding.empty()) RETURN_IF_ERROR(CheckEncoding(options.encoding));
  if (!options.layout.empty()) RETURN_IF_ERROR(CheckLayout(options.layout));
  if (!options.locale.empty()) RETURN_IF_ERROR(CheckLocale(options.locale));
  return absl::OkStatus();
}

absl::StatusOr<WordFile> ParseWordList(absl::string_view bytes, const ReadingOptions& options) {
  RETURN_IF_ERROR(CheckReadingOptions(options));
  RETURN_IF_ERROR(CheckWordListSize(bytes.size()));
  RETURN_IF_ERROR(CheckNotADocument(bytes));
  ASSIGN_OR_RETURN(DecodedText decoded, DecodeFile(bytes, options));
  Collector collector(options);
  for (std::string& note : decoded.notes) collector.Note(std::move(note));
  absl::string_view text = decoded.converted ? *decoded.converted : bytes;
  RETURN_IF_ERROR(CheckIsText(text, options));
  if (auto plain = WithPlainSeparators(text)) text = decoded.converted.emplace(*std::move(plain));
  ASSIGN_OR_RETURN(std::string layout, ReadEntries(text, options.layout, collector));
  ASSIGN_OR_RETURN(WordFile list, std::move(collector).Finish(options.layout.empty()));
  list.encoding = std::move(decoded.encoding);
  list.layout = std::move(layout);
  return list;
}

absl::StatusOr<WordFile> ReadWordList(const std::filesystem::path& file,
                                      const ReadingOptions& options) {
  RETURN_IF_ERROR(CheckReadingOptions(options));
  const absl::StatusOr<std::string> bytes = ReadBytes(file);
  absl::StatusOr<WordFile> list = bytes.ok() ? ParseWordList(*bytes, options) : bytes.status();
  if (list.ok()) return list;
  return absl::FailedPreconditionError(absl::StrCat(
      "cannot read the word list ", base::Quote(file.string()), ": ", list.status().message()));
}

}  // namespace hangman::word_files
