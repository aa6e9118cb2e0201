#include "runtime/store/url.h"

#include <charconv>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"

namespace hangman::store {
namespace {

std::string Unescaped(absl::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<unsigned char>(text[i]);
    if (byte == '%' && i + 2 < text.size() && absl::ascii_isxdigit(text[i + 1]) &&
        absl::ascii_isxdigit(text[i + 2])) {
      std::from_chars(text.data() + i + 1, text.data() + i + 3, byte, 16);
      i += 2;
    }
    plain += static_cast<char>(byte);
  }
  return plain;
}

}  // namespace

absl::StatusOr<RedisServer> RedisServer::Parse(absl::string_view url, const std::string& password) {
  RedisServer server;
  if (const size_t at = url.rfind('@'); at != absl::string_view::npos) {
    const absl::string_view login = url.substr(0, at);
    const size_t colon = login.find(':');
    const bool has_colon = colon != absl::string_view::npos;
    if (has_colon || !password.empty()) server.user = Unescaped(login.substr(0, colon));
    if (has_colon || password.empty()) server.password = Unescaped(login.substr(colon + 1));
    url.remove_prefix(at + 1);
  }
  if (server.password.empty()) server.password = password;
  bool valid = true;
  if (const size_t slash = url.find('/'); slash != absl::string_view::npos) {
    valid = slash + 1 == url.size() || absl::SimpleAtoi(url.substr(slash + 1), &server.database);
    url = url.substr(0, slash);
  }
  if (const size_t colon = url.rfind(':');
      colon != absl::string_view::npos && !absl::EndsWith(url, "]")) {
    valid = valid && absl::SimpleAtoi(url.substr(colon + 1), &server.port);
    url = url.substr(0, colon);
  }
  server.host = std::string(url);
  std::erase_if(server.host, [](char c) { return c == '[' || c == ']'; });
  if (valid && !server.host.empty() && server.port > 0 && server.port <= 65535) return server;
  return absl::InvalidArgumentError(
      "bad address of the store; write redis[s]://[USER[:PASSWORD]@]HOST[:PORT][/DATABASE]");
}

std::string SqlitePathOf(absl::string_view name) {
  std::string path(name);
  if (absl::ConsumePrefix(&name, "file:")) {
    if (absl::StrContains(name, "?mode=memory") || absl::StrContains(name, "&mode=memory"))
      return "";
    if (!absl::ConsumePrefix(&name, "//localhost")) absl::ConsumePrefix(&name, "//");
    path = Unescaped(name.substr(0, name.find_first_of("?#")));
  }
  return path == ":memory:" ? "" : path;
}

std::string ImmutableSqliteUri(absl::string_view path) {
  return absl::StrCat("file:", absl::StartsWith(path, "/") ? "//" : "",
                      absl::StrReplaceAll(path, {{"%", "%25"}, {"?", "%3F"}, {"#", "%23"}}),
                      "?immutable=1");
}

}  // namespace hangman::store
