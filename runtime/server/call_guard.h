#pragma once

#include <grpcpp/server_context.h>
#include <grpcpp/support/status.h>

#include <atomic>
#include <string>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "runtime/system/log.h"

namespace hangman::server {

inline constexpr int kMaxCalls = 1024;

struct GuardOptions {
  std::string token;  // If not empty, every call must bear it.
  int max_streams = 64;
  int max_calls = kMaxCalls;
  bool logs_every_call = false;
  bool trusts_gateways = false;  // Those on other machines too.
};

// UNAUTHENTICATED unless the call bears `token`, or that is empty.
absl::Status CheckToken(const grpc::ServerContextBase& context, const std::string& token);

// Every handler runs through this. It checks the token and the limits, and counts and logs the
// call.
class CallGuard {
 public:
  using Handler = absl::FunctionRef<absl::Status()>;

  explicit CallGuard(GuardOptions options) : options_(std::move(options)) {}

  grpc::Status Unary(const grpc::ServerContext* context, const char* method, Handler handler);

  // A stream holds its thread for as long as its caller cares to read, so their number is limited.
  grpc::Status Stream(const grpc::ServerContext* context, const char* method, Handler handler);

  // The address that limits count against: the caller's, or its visitor's if it is a trusted
  // gateway.
  std::string CallerOf(const grpc::ServerContext& context) const;

 private:
  const GuardOptions options_;
  std::atomic<int> calls_ = 0;
  std::atomic<int> streams_ = 0;
  system::OnceASecond warning_;
};

}  // namespace hangman::server
