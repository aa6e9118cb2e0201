#include "runtime/server/call_guard.h"

#include <algorithm>
#include <chrono>
#include <new>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "runtime/rpc/status.h"
#include "runtime/rpc/visitor.h"
#include "runtime/server/metrics.h"
#include "runtime/system/aborts.h"
#include "runtime/system/log.h"
#include "runtime/system/secrets.h"

namespace hangman::server {
namespace {

// Whether an error belongs in the log. These come from the store or from a limit. The others may
// quote the request, and so a word or a game's id, which no log may hold.
bool ConcernsOperator(const absl::Status& status) {
  return absl::IsUnavailable(status) || absl::IsDataLoss(status) ||
         absl::IsResourceExhausted(status) || absl::IsUnauthenticated(status);
}

absl::Status WithinLimit(std::atomic<int>& running, int most, absl::string_view what,
                         CallGuard::Handler handler) {
  const absl::Cleanup leave = [&] { --running; };
  if (++running > most) {
    return base::Error(base::Reason::kBusy, absl::StrCat("the limit of ", base::Counted(most, what),
                                                         " at a time is reached; try again later"));
  }
  try {
    return handler();
  } catch (const std::bad_alloc&) {
    return system::OutOfMemoryError();
  }
}

}  // namespace

absl::Status CheckToken(const grpc::ServerContextBase& context, const std::string& token) {
  if (token.empty()) return absl::OkStatus();
  const auto header = context.client_metadata().find("authorization");
  if (header == context.client_metadata().end()) {
    return base::Error(base::Reason::kBadToken, "the call bears no token");
  }
  const absl::string_view given(header->second.data(), header->second.size());
  const bool right = system::BearsToken(given, token);
  return right ? absl::OkStatus() : base::Error(base::Reason::kBadToken, "the token is wrong");
}

grpc::Status CallGuard::Unary(const grpc::ServerContext* context, const char* method,
                              Handler handler) {
  const auto start = std::chrono::steady_clock::now();
  absl::Status status = CheckToken(*context, options_.token);
  if (status.ok()) status = WithinLimit(calls_, options_.max_calls, "call", handler);
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  CountCall(method, status.code(), took.count());

  const auto code = [&] { return absl::StatusCodeToString(status.code()); };
  if (options_.logs_every_call) {
    system::LogInfo("call", {{"method", method}, {"code", code()}, {"seconds", took.count()}});
  }
  if (ConcernsOperator(status) && warning_.Due())
    system::LogWarning(status.message(), {{"method", method}, {"code", code()}});
  return rpc::ToGrpc(status);
}

grpc::Status CallGuard::Stream(const grpc::ServerContext* context, const char* method,
                               Handler handler) {
  return Unary(context, method,
               [&] { return WithinLimit(streams_, options_.max_streams, "stream", handler); });
}

std::string CallGuard::CallerOf(const grpc::ServerContext& context) const {
  constexpr size_t kLongestAddress = 64;
  // Such as "ipv4:127.0.0.1:4711". A caller in this process has no address.
  std::string peer = context.peer();
  peer = peer.substr(0, peer.rfind(':'));
  const bool is_here = !absl::StartsWith(peer, "ipv") || absl::StartsWith(peer, "ipv4:127.") ||
                       peer == "ipv6:[::1]" || peer == "ipv6:%5B::1%5D";
  const auto visitor = context.client_metadata().find(rpc::kVisitorKey);
  if (visitor == context.client_metadata().end() || !(is_here || options_.trusts_gateways))
    return peer;
  return {visitor->second.data(), std::min(visitor->second.size(), kLongestAddress)};
}

}  // namespace hangman::server
