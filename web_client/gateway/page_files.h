// The page's own files, which are read once and kept in memory.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "absl/status/statusor.h"
#include "runtime/http/http_server.h"

namespace hangman::gateway {

class PageFiles {
 public:
  // `base_path` is where visitors find the page, such as "/hangman/".
  static absl::StatusOr<PageFiles> Read(const std::filesystem::path& folder,
                                        const std::string& base_path);

  // `path` is the request's, less the base path. Every screen is the same file.
  http::Response Get(absl::string_view path, const http::Request& request) const;

 private:
  struct File {
    std::string type;
    std::string bytes;
    std::string gzipped;
    std::string tag;
  };

  std::map<std::string, File> files_;  // By name.
};

}  // namespace hangman::gateway
