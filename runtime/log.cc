#include "runtime/log.h"

#include <grpc/support/log.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <atomic>
#include <memory>
#include <string>

#include "engine/text.h"
#include "runtime/folders.h"

namespace hangman {
namespace {

// Never destroyed, since gRPC's threads may log while the process exits.
std::atomic<spdlog::logger*> service_log = nullptr;

void Log(spdlog::level::level_enum level, absl::string_view message) {
  if (spdlog::logger* log = service_log.load()) {
    log->log(level, spdlog::string_view_t(Printable(message)));
  }
}

}  // namespace

void StartLog(absl::string_view program) {
  auto log = std::make_unique<spdlog::logger>(std::string(program),
                                              std::make_shared<spdlog::sinks::stderr_sink_mt>());
  log->set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l %n: %v", spdlog::pattern_time_type::utc);
  service_log = log.release();
}

void RouteGrpcMessagesToLog() {
  if (Environment("GRPC_VERBOSITY")) return;
  gpr_set_log_function([](gpr_log_func_args* entry) { LogWarning(entry->message); });
}

void LogInfo(absl::string_view message) { Log(spdlog::level::info, message); }
void LogWarning(absl::string_view message) { Log(spdlog::level::warn, message); }

}  // namespace hangman
