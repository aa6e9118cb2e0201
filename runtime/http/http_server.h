// An HTTP/1.1 server on libmicrohttpd. One thread serves all the connections of a socket, so an
// idle or a slow one holds nobody up.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "runtime/http/ports.h"
#include "runtime/system/secrets.h"

namespace hangman::http {

inline constexpr int kMostConnections = 10'000;
// For a request's line and headers together.
inline constexpr size_t kMostHeaderBytes = 32 << 10;

struct Request {
  // `name` is in lower case. Empty if there is none, and joined by commas if there are several.
  absl::string_view Header(const std::string& name) const;

  std::string method;
  std::string path;  // Without the query.
  std::map<std::string, std::string> headers;
  std::string peer;  // An IP address.
  int peer_port = 0;
  std::string body;
  bool too_large = false;  // The body was then not kept.
};

struct Response {
  int status = 200;
  std::map<std::string, std::string> headers;
  std::string body;
};

// Call it once, from any thread, and before the server is destroyed.
using Reply = std::function<void(Response)>;

// Both run on the server's own threads.
struct Handler {
  // How large a body may follow these headers.
  std::function<size_t(const Request&)> most_bytes = [](const Request&) { return size_t{0}; };
  // It must reply at once to a request that is too large.
  std::function<void(const Request&, Reply)> answer;
};

struct ServerOptions {
  system::KeyPair tls;
  // For a whole request to arrive, from the end of the one before, and for a reply to be read.
  absl::Duration timeout = absl::Seconds(30);
  int most_connections_from_address = kMostConnections;
};

// Serves until it is destroyed.
using RunningServer = std::shared_ptr<void>;

absl::StatusOr<RunningServer> StartServer(const Ports& ports, Handler handler,
                                          const ServerOptions& options = {});

}  // namespace hangman::http
