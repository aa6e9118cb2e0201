// A service's log: a line of JSON for each event, on standard error. No word, game id or token
// belongs in it.
#pragma once

#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>
#include <variant>

#include "absl/strings/string_view.h"

namespace hangman::system {

using LogFields = std::initializer_list<std::pair<const char*, std::variant<std::string, double>>>;

// Until this is called, as it never is in the client, nothing is logged.
void StartLog(absl::string_view service);

void LogInfo(absl::string_view message, LogFields fields = {});
void LogWarning(absl::string_view message, LogFields fields = {});

// Thins out a warning that thousands of calls may have the same reason for.
class OnceASecond {
 public:
  // True for the first caller in each second.
  bool Due();

 private:
  std::atomic<int64_t> last_ = 0;  // In Unix seconds.
};

}  // namespace hangman::system
