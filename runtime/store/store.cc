#include "runtime/store/store.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/store/redis_store.h"
#include "runtime/store/sqlite_store.h"

namespace hangman::store {
namespace {

absl::StatusOr<Store> NamingErrors(absl::string_view name, absl::StatusOr<Store> store) {
  if (store.ok()) return store;
  return base::Reworded(store.status(), absl::StrCat("cannot open the store ", base::Quote(name),
                                                     ": ", store.status().message()));
}

}  // namespace

absl::StatusOr<Store> OpenStore(absl::string_view url, const StoreOptions& options) {
  // No message repeats the URL: it might hold a password.
  if (absl::ConsumePrefix(&url, "sqlite:") && !url.empty()) {
    return NamingErrors(url, OpenSqliteStore(std::string(url), options));
  }
  const bool tls = absl::ConsumePrefix(&url, "rediss://");
  if (tls || absl::ConsumePrefix(&url, "redis://")) {
    if (!tls && !options.authorities.empty()) {
      return base::Error(base::Reason::kStoreWithoutTls,
                         "certificates are for a store that begins with rediss://");
    }
    ASSIGN_OR_RETURN(RedisServer server, RedisServer::Parse(url, options.password));
    server.tls = tls;
    server.authorities = options.authorities;
    return NamingErrors(absl::StrCat(tls ? "rediss://" : "redis://", server.host, ":", server.port),
                        OpenRedisStore(server, options));
  }
  return absl::InvalidArgumentError(
      "unknown kind of store; write sqlite:FILE, redis://HOST:PORT or rediss://HOST:PORT");
}

absl::Status OtherVersionError(absl::string_view version, int64_t known) {
  return absl::FailedPreconditionError(
      absl::StrCat("its format is version ", base::Printable(version),
                   " and this release reads version ", known, "; upgrade hangman"));
}

}  // namespace hangman::store
