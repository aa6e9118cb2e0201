#include "web_client/gateway/own_site.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "runtime/rpc/channel.h"

namespace hangman::gateway {
namespace {

// Nobody can register a name under these.
constexpr auto kPrivateDomains =
    std::to_array<absl::string_view>({".localhost", ".local", ".internal", ".home.arpa"});

absl::string_view WithoutScheme(absl::string_view origin) {
  absl::ConsumePrefix(&origin, "http://") || absl::ConsumePrefix(&origin, "https://");
  return origin;
}

absl::string_view WithoutPort(absl::string_view host) {
  return absl::EndsWith(host, "]") ? host : host.substr(0, host.rfind(':'));
}

bool HasOnly(absl::string_view text, absl::string_view marks) {
  return std::ranges::all_of(
      text, [&](char c) { return absl::ascii_isalnum(c) || absl::StrContains(marks, c); });
}

}  // namespace

absl::StatusOr<SiteUrl> SiteUrl::Parse(absl::string_view text) {
  const absl::string_view rest = WithoutScheme(text);
  const absl::string_view authority = rest.substr(0, rest.find('/'));
  const absl::string_view path = absl::StripSuffix(rest.substr(authority.size()), "/");
  if (rest == text || authority.empty() || !HasOnly(authority, ".-_:[]") ||
      !HasOnly(path, "/.-_~") || absl::StartsWith(path, "//")) {
    return absl::InvalidArgumentError(
        base::Quote(text) + " is not a plain address such as https://school.example/hangman");
  }
  const bool tls = absl::StartsWith(text, "https");
  return SiteUrl{.origin = absl::StrCat(
                     tls ? "https://" : "http://",
                     absl::AsciiStrToLower(absl::StripSuffix(authority, tls ? ":443" : ":80"))),
                 .path = absl::StrCat(path, "/")};
}

absl::string_view SiteUrl::host() const { return WithoutPort(WithoutScheme(origin)); }

bool SiteUrl::is_loopback() const {
  return rpc::Address{.host = std::string(host())}.is_loopback();
}

absl::Status CheckHostName(const http::Request& request, const SiteUrl& site) {
  const std::string name = absl::AsciiStrToLower(WithoutPort(request.Header("host")));
  const bool is_address =
      absl::StartsWith(name, "[") || name.find_first_not_of("0123456789.") == std::string::npos;
  const auto is_under = [&](absl::string_view domain) { return absl::EndsWith(name, domain); };
  if (is_address || !absl::StrContains(name, '.') || name == site.host() ||
      std::ranges::any_of(kPrivateDomains, is_under))
    return absl::OkStatus();
  return base::Error(base::Reason::kOtherSite,
                     absl::StrCat("this server does not go by the name ", base::Quote(name),
                                  "; its host can give it that name with --url"));
}

absl::Status CheckOrigin(const http::Request& request, const SiteUrl& site) {
  // Browsers send the first header only over TLS or to loopback. Other programs send neither.
  const absl::string_view relation = request.Header("sec-fetch-site");
  const absl::string_view origin = request.Header("origin");
  const bool own = relation.empty() ? origin.empty() || origin == site.origin ||
                                          WithoutScheme(origin) == request.Header("host")
                                    : relation == "same-origin";
  if (own) return absl::OkStatus();
  return base::Error(
      base::Reason::kOtherSite,
      "another site's page may not call this one; behind a proxy, the host must give "
      "--url");
}

}  // namespace hangman::gateway
