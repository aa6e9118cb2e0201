hangman_precompiled_headers(grpc_headers
  <hangman/v1/chooser.grpc.pb.h> <hangman/v1/guesser.grpc.pb.h> <nlohmann/json.hpp>)
target_include_directories(grpc_headers SYSTEM PRIVATE ${HANGMAN_GENERATED_DIR})
target_link_libraries(grpc_headers PRIVATE gRPC::grpc++ nlohmann_json::nlohmann_json)
add_dependencies(grpc_headers hangman_proto_sources)

hangman_proto_library(hangman_proto ${CMAKE_CURRENT_SOURCE_DIR}
  hangman/v1/challenge.proto
  hangman/v1/chooser.proto
  hangman/v1/common.proto
  hangman/v1/errors.proto
  hangman/v1/guesser.proto
  hangman/v1/learner.proto)
hangman_proto_library(host_proto ${CMAKE_CURRENT_SOURCE_DIR} hangman/v1/host.proto)
target_link_libraries(host_proto PUBLIC hangman_proto)
target_compile_options(host_proto PRIVATE -O0)  # Its calls are few.
