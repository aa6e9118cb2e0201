#include "runtime/store/redis_link.h"

#include <hiredis/hiredis.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <poll.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"

namespace hangman::store {
namespace {

constexpr int kRedisWaitSeconds = 2;
constexpr const char* kNeedsCertificate =
    "it wants a client certificate, and hangman has none; set its tls-auth-clients to no or "
    "optional, and use a password";

void Flatten(const redisReply& reply, RedisLink::Reply& flat) {
  if (reply.type == REDIS_REPLY_ARRAY) {
    for (const redisReply* part : std::span(reply.element, reply.elements)) Flatten(*part, flat);
  } else if (reply.type == REDIS_REPLY_INTEGER) {
    flat.push_back(absl::StrCat(reply.integer));
  } else {
    flat.emplace_back(reply.str == nullptr ? "" : reply.str, reply.len);
  }
}

absl::Status RedisError(absl::string_view message) {
  // What follows these could repeat the command, with a password or a game's id in it.
  for (const absl::string_view tail : {", with args", " script: "}) {
    message = message.substr(0, message.find(tail));
  }
  return base::Error(base::Reason::kStoreUnavailable,
                     absl::StrCat("Redis: ", message,
                                  absl::StrContains(message, "NOPERM")
                                      ? "; give the user that right, on the keys hangman:*"
                                      : ""));
}

void AppendCommand(const RedisLink::Command& command, std::string& bytes) {
  absl::StrAppend(&bytes, "*", command.size(), "\r\n");
  for (const std::string& word : command)
    absl::StrAppend(&bytes, "$", word.size(), "\r\n", word, "\r\n");
}

}  // namespace

absl::StatusOr<std::unique_ptr<RedisLink>> RedisLink::Open(const RedisServer& server) {
  constexpr timeval kWait = {.tv_sec = kRedisWaitSeconds};
  std::unique_ptr<RedisLink> link(new RedisLink());
  redisContext* const context = link->context_ =
      redisConnectWithTimeout(server.host.c_str(), server.port, kWait);
  if (context == nullptr) return RedisError("out of memory");
  if (context->err != 0 || redisSetTimeout(context, kWait) != REDIS_OK)
    return RedisError(context->errstr);
  link->stream_ = BIO_new_socket(context->fd, BIO_NOCLOSE);
  if (server.tls) RETURN_IF_ERROR(link->StartTls(server));
  if (!server.password.empty()) {
    RETURN_IF_ERROR(
        link->Ask({"AUTH", server.user.empty() ? "default" : server.user, server.password}));
  }
  if (server.database != 0) RETURN_IF_ERROR(link->Ask({"SELECT", absl::StrCat(server.database)}));
  return link;
}

RedisLink::~RedisLink() {
  BIO_free_all(stream_);
  redisFree(context_);
}

absl::Status RedisLink::StartTls(const RedisServer& server) {
  const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> settings(SSL_CTX_new(TLS_client_method()),
                                                              SSL_CTX_free);
  SSL_CTX_set_verify(settings.get(), SSL_VERIFY_PEER, nullptr);
  SSL_CTX_set_quiet_shutdown(settings.get(), 1);
  // OpenSSL calls this only if the server asks for a certificate.
  SSL_CTX_set_cert_cb(
      settings.get(),
      [](SSL* /*tls*/, void* asked) {
        *static_cast<bool*>(asked) = true;
        return 1;
      },
      &may_need_certificate_);
  if (server.authorities.empty()) SSL_CTX_set_default_verify_paths(settings.get());
  const std::unique_ptr<BIO, int (*)(BIO*)> pem(BIO_new_mem_buf(server.authorities.c_str(), -1),
                                                BIO_free);
  while (X509* authority = PEM_read_bio_X509(pem.get(), nullptr, nullptr, nullptr)) {
    X509_STORE_add_cert(SSL_CTX_get_cert_store(settings.get()), authority);
    X509_free(authority);
  }
  ERR_clear_error();

  stream_ = BIO_push(BIO_new_ssl(settings.get(), /*client=*/1), stream_);
  SSL* tls = nullptr;
  BIO_get_ssl(stream_, &tls);
  SSL_set1_host(tls, server.host.c_str());
  SSL_set_tlsext_host_name(tls, server.host.c_str());
  if (BIO_do_handshake(stream_) == 1) return absl::OkStatus();
  const auto verdict = SSL_get_verify_result(tls);
  ERR_clear_error();  // gRPC may use this thread next.
  if (verdict == X509_V_OK && may_need_certificate_) return RedisError(kNeedsCertificate);
  if (verdict == X509_V_OK)
    return RedisError("it did not agree to TLS; if it has none, write redis:// for rediss://");
  return base::Error(
      base::Reason::kStoreUntrusted,
      absl::StrCat("Redis: its certificate is refused (", X509_verify_cert_error_string(verdict),
                   "); check the host's name"));
}

absl::Status RedisLink::Ask(const Command& command) {
  Send(std::array{&command});
  return Receive().status();
}

void RedisLink::Send(std::span<const Command* const> commands) {
  std::string bytes;
  for (const Command* command : commands) AppendCommand(*command, bytes);
  for (absl::string_view rest = bytes; !rest.empty() && broken_.ok();) {
    size_t written = 0;
    errno = 0;
    // After a failure over TLS, OpenSSL may leave any number in the count.
    if (BIO_write_ex(stream_, rest.data(), rest.size(), &written) == 1) {
      rest.remove_prefix(written);
    } else {
      broken_ = TransferError();
    }
  }
}

absl::StatusOr<RedisLink::Reply> RedisLink::Receive() {
  void* parsed = nullptr;
  while (broken_.ok()) {
    if (redisReaderGetReply(context_->reader, &parsed) != REDIS_OK)
      broken_ = RedisError(context_->reader->errstr);
    if (parsed != nullptr || !broken_.ok()) break;
    size_t size = 0;
    errno = 0;
    if (BIO_read_ex(stream_, chunk_.data(), chunk_.size(), &size) == 1) {
      redisReaderFeed(context_->reader, chunk_.data(), size);
    } else {
      broken_ = TransferError();
    }
  }
  RETURN_IF_ERROR(broken_);
  may_need_certificate_ = false;
  const std::unique_ptr<redisReply, void (*)(void*)> reply(static_cast<redisReply*>(parsed),
                                                           freeReplyObject);
  if (reply->type == REDIS_REPLY_ERROR) {
    const absl::string_view error(reply->str, reply->len);
    demoted_ =
        demoted_ || absl::StrContains(error, "READONLY") || absl::StartsWith(error, "MASTERDOWN");
    return RedisError(error);
  }
  Reply flat;
  Flatten(*reply, flat);
  return flat;
}

absl::Status RedisLink::TransferError() const {
  const int error = errno;
  ERR_clear_error();
  if (BIO_should_retry(stream_))
    return RedisError(absl::StrCat("no answer in ", kRedisWaitSeconds, " s"));
  if (may_need_certificate_) return RedisError(kNeedsCertificate);
  return RedisError(
      absl::StrCat(error == 0 ? "it closed the connection" : std::generic_category().message(error),
                   BIO_method_type(stream_) == BIO_TYPE_SSL || BIO_number_read(stream_) > 0
                       ? ""
                       : "; if it wants TLS, write rediss://"));
}

bool RedisLink::HasEnded() const {
  // Nothing arrives on an idle connection but its end.
  pollfd watched = {.fd = context_->fd, .events = POLLIN};
  return !broken_.ok() || demoted_ || poll(&watched, 1, 0) != 0;
}

}  // namespace hangman::store
