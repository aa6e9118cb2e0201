// A service's log, on standard error. No word and no game id belongs in it.
#pragma once

#include "absl/strings/string_view.h"

namespace hangman {

// Until this is called, as it never is in the client, nothing is logged.
void StartLog(absl::string_view program);

// Keeps gRPC's own messages off a player's screen, unless GRPC_VERBOSITY asks for them.
void RouteGrpcMessagesToLog();

void LogInfo(absl::string_view message);
void LogWarning(absl::string_view message);

}  // namespace hangman
