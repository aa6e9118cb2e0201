// The addresses of stores.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::store {

struct RedisServer {
  // What follows "redis://" or "rediss://". `password` is for a URL that has none, and then a login
  // without a colon is the user's name. Errors do not repeat the URL.
  static absl::StatusOr<RedisServer> Parse(absl::string_view url, const std::string& password);

  std::string host;
  int port = 6379;
  int database = 0;
  std::string user;
  std::string password;
  bool tls = false;
  std::string authorities;  // In PEM. Without them, TLS trusts the system's.
};

// The file that SQLite means by `name`, which is a path or a "file:" URI. Empty for a database in
// memory.
std::string SqlitePathOf(absl::string_view name);

// The URI by which SQLite reads `path` without locks, and without making any file beside it.
std::string ImmutableSqliteUri(absl::string_view path);

}  // namespace hangman::store
