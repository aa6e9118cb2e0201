// Tells this site's own page from another site's, which a visitor's browser may also have open.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/http/http_server.h"

namespace hangman::gateway {

// Where visitors find the page.
struct SiteUrl {
  // Such as "https://school.example/hangman".
  static absl::StatusOr<SiteUrl> Parse(absl::string_view text);

  std::string ToString() const { return origin + path; }
  // Without the port. An IPv6 address keeps its brackets.
  absl::string_view host() const;
  bool is_loopback() const;

  std::string origin;      // As a browser writes it.
  std::string path = "/";  // It ends in a slash.
};

// Refuses a request for a name that somebody else could have pointed at this server, since their
// page would then count as its own. With TLS, the certificate does this job.
absl::Status CheckHostName(const http::Request& request, const SiteUrl& site);

// Refuses a call that a browser makes for another site's page.
absl::Status CheckOrigin(const http::Request& request, const SiteUrl& site);

}  // namespace hangman::gateway
