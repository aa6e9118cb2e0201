#include "runtime/word_files/archive.h"

#include <zip.h>
#include <zlib.h>

#include <array>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/size_limits.h"

namespace hangman::word_files {
namespace {

absl::Status Damaged(absl::string_view kind, absl::string_view cause) {
  return absl::FailedPreconditionError(absl::StrCat("it is ", kind, " that cannot be unpacked (",
                                                    base::Printable(cause), "); save it again"));
}

// Gives `take` each piece of what `bytes` unpack to.
template <typename Take>
absl::Status Inflate(absl::string_view bytes, Take take) {
  constexpr int kGzipWindow = MAX_WBITS + 16;
  z_stream stream{};
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) return Damaged("a gzip file", "no memory");
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::array<char, 1 << 16> chunk{};
  for (uint64_t total = 0;;) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = chunk.size();
    const int result = inflate(&stream, Z_NO_FLUSH);
    if (result != Z_OK && result != Z_STREAM_END)
      return Damaged("a gzip file", stream.msg == nullptr ? "cut short" : stream.msg);
    total += chunk.size() - stream.avail_out;
    if (total > kMaxUnpackedBytes) return TooLarge("unpacked, it", kMaxUnpackedBytes);
    take(absl::string_view(chunk.data(), chunk.size() - stream.avail_out));
    if (result != Z_STREAM_END) continue;
    // Files that were joined follow one another.
    if (!absl::StartsWith(bytes.substr(bytes.size() - stream.avail_in), "\x1F\x8B"))
      return absl::OkStatus();
    inflateReset(&stream);
  }
}

}  // namespace

absl::StatusOr<std::string> Gunzip(absl::string_view bytes) {
  // The size that the file states may be false, so it is measured first, with nothing kept.
  size_t size = 0;
  RETURN_IF_ERROR(Inflate(bytes, [&](absl::string_view piece) { size += piece.size(); }));
  std::string text;
  text.reserve(size);
  RETURN_IF_ERROR(Inflate(bytes, [&](absl::string_view piece) { absl::StrAppend(&text, piece); }));
  return text;
}

ZipFile::ZipFile(zip* archive) : archive_(archive, zip_discard) {}

absl::StatusOr<ZipFile> ZipFile::Open(absl::string_view bytes) {
  zip_error_t error;
  zip_error_init(&error);
  const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> closer(&error, zip_error_fini);
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
  zip* archive = source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, &error);
  if (archive != nullptr) return ZipFile(archive);
  zip_source_free(source);
  return Damaged("a spreadsheet or another zip file", zip_error_strerror(&error));
}

bool ZipFile::Has(const std::string& name) const {
  return zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

absl::StatusOr<std::string> ZipFile::Read(const std::string& name) {
  const auto damaged = [&](absl::string_view cause) {
    return Damaged("a zip file", absl::StrCat(name.substr(0, 80), ": ", cause));
  };
  zip_stat_t stated;
  if (zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &stated) != 0)
    return damaged(zip_strerror(archive_.get()));
  if (stated.size > kMaxUnpackedBytes - unpacked_bytes_)
    return TooLarge("unpacked, it", kMaxUnpackedBytes);
  unpacked_bytes_ += stated.size;
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), stated.index, 0), zip_fclose);
  if (file == nullptr) return damaged(zip_strerror(archive_.get()));
  std::string bytes(stated.size, '\0');
  // To read past the end shows whether the stated size is true, and has the checksum tested.
  char beyond = 0;
  if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
      zip_fread(file.get(), &beyond, 1) != 0) {
    return damaged("not the size or the checksum that it states");
  }
  return bytes;
}

}  // namespace hangman::word_files
