// Calls to a service that may be away.
#pragma once

#include <grpcpp/grpcpp.h>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"

namespace hangman::rpc {

inline constexpr absl::Duration kRetryTime = absl::Seconds(2);

// A channel that has lost its service fails calls at once, and unless someone waits on it, takes up
// to 5 s to notice that the service is back. This waits on such a channel for up to `time`, and
// returns whether it had to.
bool AwaitReconnection(grpc::Channel& channel, absl::Duration time = absl::Seconds(1));

// Repeats a call that gets UNAVAILABLE, until `time` after the first sign of that. The call may
// have been carried out all the same, so it must be safe to repeat.
grpc::Status CallWithRetries(grpc::Channel& channel, absl::Duration time,
                             absl::FunctionRef<grpc::Status()> call);

// Puts an UNAVAILABLE from gRPC itself into plain words. Any other status is left as it is.
absl::Status ExplainOutage(const absl::Status& status);

}  // namespace hangman::rpc
