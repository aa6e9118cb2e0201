// The settings of gRPC that hold for the whole process.
#pragma once

namespace hangman::rpc {

// Call it before any thread starts. Names are then looked up as the system does it, and the
// messages of gRPC and protobuf go to the log and not to a player's screen. GRPC_DNS_RESOLVER and
// GRPC_VERBOSITY overrule that.
void SetUpGrpc();

}  // namespace hangman::rpc
