#include "runtime/rpc/setup.h"

#include <google/protobuf/stubs/common.h>
#include <grpc/support/log.h>
#include <grpcpp/grpcpp.h>

#include <cstdlib>

#include "runtime/system/folders.h"
#include "runtime/system/log.h"

// Protobuf logs through Abseil from version 22 on, and gRPC from 1.65.
#if GOOGLE_PROTOBUF_VERSION >= 4022000
#include "absl/log/globals.h"
#include "absl/log/initialize.h"
#include "absl/log/log_sink_registry.h"
#endif

namespace hangman::rpc {
namespace {

#if GOOGLE_PROTOBUF_VERSION >= 4022000
class LogForwarder final : public absl::LogSink {
 public:
  void Send(const absl::LogEntry& entry) override {
    if (entry.log_severity() >= absl::LogSeverity::kError) system::LogWarning(entry.text_message());
  }
};
#endif

}  // namespace

void SetUpGrpc() {
  // Its own resolver, c-ares, knows nothing of mDNS, LDAP or a container manager's names.
  setenv("GRPC_DNS_RESOLVER", "native", /*overwrite=*/0);  // NOLINT(concurrency-mt-unsafe)
  if (system::Environment("GRPC_VERBOSITY")) return;
#if GOOGLE_PROTOBUF_VERSION >= 4022000
  static LogForwarder* const forwarder = new LogForwarder();
  absl::InitializeLog();
  absl::SetStderrThreshold(absl::LogSeverityAtLeast::kFatal);
  absl::AddLogSink(forwarder);
#else
  google::protobuf::SetLogHandler([](google::protobuf::LogLevel, const char*, int,
                                     const std::string& message) { system::LogWarning(message); });
#endif
#if GRPC_CPP_VERSION_MINOR < 65  // Before 1.52 it has no such macro.
  gpr_set_log_function([](gpr_log_func_args* entry) { system::LogWarning(entry->message); });
#endif
}

}  // namespace hangman::rpc
