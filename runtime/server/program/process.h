// How every program that listens on a port starts and stops.
#pragma once

#include <csignal>

#include "absl/status/status.h"
#include "runtime/rpc/channel.h"

namespace hangman::server {

// Call this first in `main`.
void SetUpServer();

// Blocks SIGINT and SIGTERM, and returns them to wait for. Call it before any thread starts, so
// that they all inherit the mask.
sigset_t BlockStopSignals();

// Ends the process with status 1 if it is still running in 9 s, on a dead disk perhaps. Docker
// allows 10 s.
void ExitSoon();

absl::Status CannotListen(const rpc::Address& address, absl::string_view reason);

}  // namespace hangman::server
