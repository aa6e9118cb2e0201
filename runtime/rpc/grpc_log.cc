#include "runtime/rpc/grpc_log.h"

#include <google/protobuf/stubs/logging.h>
#include <grpc/support/log.h>

#include "runtime/system/folders.h"
#include "runtime/system/log.h"

namespace hangman::rpc {

void RouteGrpcMessagesToLog() {
  if (system::Environment("GRPC_VERBOSITY")) return;
  gpr_set_log_function([](gpr_log_func_args* entry) { system::LogWarning(entry->message); });
  google::protobuf::SetLogHandler([](google::protobuf::LogLevel, const char*, int,
                                     const std::string& message) { system::LogWarning(message); });
}

}  // namespace hangman::rpc
