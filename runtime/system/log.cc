#include "runtime/system/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <atomic>
#include <memory>
#include <nlohmann/json.hpp>

#include "absl/time/clock.h"
#include "engine/base/text.h"

namespace hangman::system {
namespace {

// Never destroyed, since gRPC's threads may log while the process exits.
std::atomic<spdlog::logger*> service_log = nullptr;

void Log(spdlog::level::level_enum level, absl::string_view message, LogFields fields) {
  spdlog::logger* log = service_log.load();
  if (log == nullptr) return;
  nlohmann::ordered_json event = {{"message", base::Printable(message)}};
  for (const auto& [name, value] : fields) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) {
      event[name] = *std::get_if<double>(&value);
    } else {
      event[name] = base::Printable(*text);
    }
  }
  log->log(level, spdlog::string_view_t(event.dump().substr(1)));  // The pattern opens the object.
}

}  // namespace

void StartLog(absl::string_view service) {
  auto log = std::make_unique<spdlog::logger>(std::string(service),
                                              std::make_shared<spdlog::sinks::stderr_sink_mt>());
  log->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","service":"%n",%v)",
                   spdlog::pattern_time_type::utc);
  service_log = log.release();
}

void LogInfo(absl::string_view message, LogFields fields) {
  Log(spdlog::level::info, message, fields);
}

void LogWarning(absl::string_view message, LogFields fields) {
  Log(spdlog::level::warn, message, fields);
}

bool OnceASecond::Due() {
  const int64_t now = absl::ToUnixSeconds(absl::Now());
  return last_.exchange(now) != now;
}

}  // namespace hangman::system
