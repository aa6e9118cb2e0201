hangman_proto_library(hangman_proto ${CMAKE_CURRENT_SOURCE_DIR}
  hangman/v1/chooser.proto
  hangman/v1/common.proto
  hangman/v1/guesser.proto
  hangman/v1/learner.proto)

find_path(GRPC_PROTO_DIR grpc/health/v1/health.proto PATHS /usr/share/grpc-proto REQUIRED)
hangman_proto_library(health_proto ${GRPC_PROTO_DIR} grpc/health/v1/health.proto)
