#include "web_client/gateway/page_files.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "runtime/system/digest.h"
#include "runtime/system/mapped_file.h"

namespace hangman::gateway {
namespace {

constexpr const char* kIndex = "index.html";
constexpr auto kFileTypes = std::to_array<std::pair<const char*, const char*>>({
    {kIndex, "text/html; charset=utf-8"},
    {"main.js", "text/javascript; charset=utf-8"},
    {"main.css", "text/css; charset=utf-8"},
    {"icon.svg", "image/svg+xml"},
});

// The first part of each path, other than "/", that the page has a screen for, as in page/main.ts.
constexpr auto kScreens = std::to_array<absl::string_view>(
    {"daily", "game", "friend", "choose", "hint", "join", "teach", "families", "tictactoe"});

std::string Gzip(std::string bytes) {
  constexpr int kGzipWindow = MAX_WBITS + 16;
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL,
               Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

absl::StatusOr<PageFiles> PageFiles::Read(const std::filesystem::path& folder,
                                          const std::string& base_path) {
  PageFiles page;
  for (const auto& [name, type] : kFileTypes) {
    ASSIGN_OR_RETURN(const system::MappedFile file, system::MapFile(folder / name));
    const std::string bytes = absl::StrReplaceAll(
        file.bytes, {{R"(<base href="/">)", absl::StrCat(R"(<base href=")", base_path, R"(">)")}});
    page.files_[name] = {.type = type,
                         .bytes = bytes,
                         .gzipped = Gzip(bytes),
                         .tag = absl::StrCat("W/\"", system::Checksum(bytes), "\"")};
  }
  return page;
}

http::Response PageFiles::Get(absl::string_view path, const http::Request& request) const {
  absl::ConsumePrefix(&path, "/");
  const auto found = files_.find(std::string(path));
  const File& file = found != files_.end() ? found->second : files_.at(kIndex);
  const bool known = found != files_.end() || path.empty() ||
                     std::ranges::count(kScreens, path.substr(0, path.find('/'))) > 0;
  // A browser asks each time whether its copy is current, so an upgrade shows at once.
  http::Response response = {.status = known ? 200 : 404,
                             .headers = {{"Content-Type", file.type},
                                         {"Cache-Control", "no-cache"},
                                         {"ETag", file.tag},
                                         {"Vary", "Accept-Encoding"}}};
  const bool gzips = absl::StrContains(request.Header("accept-encoding"), "gzip");
  if (gzips) response.headers["Content-Encoding"] = "gzip";
  // For 304 the library sends no body, but states the length of this one, as it should.
  response.body = gzips ? file.gzipped : file.bytes;
  if (known && request.Header("if-none-match") == file.tag) response.status = 304;
  return response;
}

}  // namespace hangman::gateway
