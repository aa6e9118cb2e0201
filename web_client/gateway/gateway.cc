#include "web_client/gateway/gateway.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/outages.h"
#include "runtime/system/log.h"

namespace hangman::gateway {
namespace {

constexpr size_t kVisitorsBytes = 64 << 10;
constexpr size_t kHostsBytes = 4 << 20;  // As much as a service takes.
constexpr absl::Duration kVisitorsTime = absl::Seconds(30);
constexpr absl::Duration kHostsTime = absl::Minutes(5);

http::Response Secured(http::Response response) {
  response.headers.insert({
      {"Content-Security-Policy",
       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
       "connect-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'; "
       "require-trusted-types-for 'script'"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"Referrer-Policy", "same-origin"},  // A game's address is all that is needed to play it.
      {"X-Content-Type-Options", "nosniff"},
  });
  return response;
}

http::Response WrongVerb(const char* allowed) {
  http::Response response =
      ErrorResponse(absl::UnimplementedError(absl::StrCat("this path takes only ", allowed)), 405);
  response.headers["Allow"] = allowed;
  return response;
}

}  // namespace

Gateway::Gateway(GatewayOptions options, PageFiles page, Channels channels)
    : options_(std::move(options)),
      page_(std::move(page)),
      channels_(std::move(channels)),
      visitors_(options_.games_for_address) {}

absl::Status Gateway::Start(const http::Ports& ports) {
  http::ServerOptions http = options_.http;
  if (!options_.behind_proxy) http.most_connections_from_address = kMostConnectionsFromAddress;
  const auto answer = [this](const http::Request& request, const http::Reply& reply) {
    Answer(request, [reply](http::Response response) { reply(Secured(std::move(response))); });
  };
  ASSIGN_OR_RETURN(
      server_,
      http::StartServer(
          ports, {.most_bytes = std::bind_front(&Gateway::MostBytes, this), .answer = answer},
          http));
  return absl::OkStatus();
}

bool Gateway::IsHost(const http::Request& request) const {
  return system::BearsToken(request.Header("authorization"), options_.host_token);
}

size_t Gateway::MostBytes(const http::Request& request) const {
  return IsHost(request) ? kHostsBytes : kVisitorsBytes;
}

void Gateway::Answer(const http::Request& request, const http::Reply& reply) {
  // A proxy may take the base path off, or leave it on.
  absl::string_view path = request.path;
  const std::string& base_path = options_.site.path;
  if (absl::StartsWith(request.path + "/", base_path)) path.remove_prefix(base_path.size() - 1);
  const Method* const method = Method::Find(path);
  const std::optional<Encoding> encoding = EncodingOf(request);

  if (const absl::Status refusal = CheckCaller(request, method); !refusal.ok()) {
    reply(ErrorResponse(refusal));
  } else if (request.too_large) {
    const std::string limit =
        absl::StrCat("a request has at most ", MostBytes(request) >> 10, " KB");
    reply(ErrorResponse(absl::ResourceExhaustedError(limit), 413));
  } else if (method == nullptr && (request.method == "GET" || request.method == "HEAD")) {
    reply(page_.Get(path, request));
  } else if (request.method != "POST") {
    reply(WrongVerb(method == nullptr ? "GET, HEAD" : "POST"));
  } else if (method == nullptr) {
    reply(ErrorResponse(absl::UnimplementedError("there is no method " + base::Quote(path)), 404));
  } else if (!encoding) {
    // Any site may have a browser send a form, but never with one of these types.
    const char* const types = "the Content-Type must be application/json or application/proto";
    reply(ErrorResponse(absl::InvalidArgumentError(types), 415));
  } else if (const absl::Status started = StartCall(request, *method, *encoding, reply);
             !started.ok()) {
    reply(ErrorResponse(started));
  }
}

absl::Status Gateway::CheckCaller(const http::Request& request, const Method* method) const {
  if (options_.http.tls.empty()) RETURN_IF_ERROR(CheckHostName(request, options_.site));
  if (method == nullptr || request.method != "POST") return absl::OkStatus();
  RETURN_IF_ERROR(CheckOrigin(request, options_.site));
  if (method->access == Access::kClosed)
    return absl::PermissionDeniedError("this method is offered only over gRPC");
  if (method->access == Access::kHost && !IsHost(request))
    return base::Error(base::Reason::kBadToken, "only the host may do this, with the host's token");
  return absl::OkStatus();
}

absl::Status Gateway::StartCall(const http::Request& request, const Method& method,
                                Encoding encoding, const http::Reply& reply) {
  const Visitor visitor = Visitor::Of(request, options_.behind_proxy);
  const bool is_host = IsHost(request);
  Visitors::Ticket ticket;
  if (!is_host) {
    ASSIGN_OR_RETURN(ticket, visitors_.Admit(visitor, method.cost, absl::Now()));
  }
  Relay::Call call = {
      .channel = channels_[static_cast<size_t>(method.backend)],
      .path = method.backend_path,
      .visitor_address = visitor.address,
      .timeout = std::min(TimeoutOf(request), is_host ? kHostsTime : kVisitorsTime)};
  ASSIGN_OR_RETURN(call.message, ReadMessage(request, encoding, *method.descriptor->input_type()));
  relay_.Start(call, [this, &method, encoding, reply,
                      ticket = std::move(ticket)](absl::StatusOr<std::string> message) mutable {
    ticket.reset();  // Before the visitor can call again.
    reply(message.ok()
              ? MessageResponse(*std::move(message), encoding, *method.descriptor->output_type())
              : ErrorResponse(ForVisitor(message.status())));
  });
  return absl::OkStatus();
}

// Trouble between the gateway, the services and the store is the operator's business, and its
// message may name their addresses.
absl::Status Gateway::ForVisitor(const absl::Status& error) {
  if (!absl::IsUnavailable(error) && !absl::IsUnauthenticated(error) && !absl::IsCancelled(error))
    return error;
  if (warning_.Due()) {
    system::LogWarning("a service fails",
                       {{"error", std::string(rpc::ExplainOutage(error).message())}});
  }
  return absl::UnavailableError("the service is away; try again in a moment");
}

}  // namespace hangman::gateway
