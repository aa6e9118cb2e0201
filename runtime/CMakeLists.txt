# Apart from the rest, so that it can be tested under ThreadSanitizer, which gRPC cannot.
add_library(hangman_store STATIC
  store/game_store.cc
  store/sqlite.cc
  store/sqlite_game_store.cc)
target_link_libraries(hangman_store PUBLIC hangman_engine absl::time PRIVATE SQLite::SQLite3)

add_library(hangman_runtime STATIC
  catalog.cc
  channel.cc
  command_line.cc
  descriptor.cc
  entropy.cc
  folders.cc
  log.cc
  search_flags.cc
  server.cc
  service_main.cc
  wire.cc)
target_compile_definitions(hangman_runtime PRIVATE HANGMAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(hangman_runtime
  PUBLIC hangman_engine hangman_proto hangman_store
  PRIVATE CLI11::CLI11 gRPC::grpc++_reflection health_proto OpenSSL::Crypto spdlog::spdlog)
