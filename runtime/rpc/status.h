// Errors, to and from gRPC's. Abseil and gRPC use the same codes.
#pragma once

#include <grpcpp/support/status.h>

#include "absl/status/status.h"

namespace hangman::rpc {

// An error gets a google.rpc.ErrorInfo. Long texts are cut, so that it always fits gRPC's metadata.
grpc::Status ToGrpc(const absl::Status& status);
absl::Status FromGrpc(const grpc::Status& status);

}  // namespace hangman::rpc
