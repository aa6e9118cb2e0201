#pragma once

namespace hangman::rpc {

// Keeps the messages of gRPC and protobuf off a player's screen, unless GRPC_VERBOSITY asks for
// them.
void RouteGrpcMessagesToLog();

}  // namespace hangman::rpc
