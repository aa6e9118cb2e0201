# Apart from the rest, so that it can be tested under ThreadSanitizer, which gRPC cannot.
add_library(hangman_store STATIC
  store/copy.cc
  store/game_store.cc
  store/learnt_table.cc
  store/redis.cc
  store/redis_games.cc
  store/redis_learner.cc
  store/redis_store.cc
  store/shared_sqlite.cc
  store/sqlite.cc
  store/sqlite_games.cc
  store/sqlite_learner.cc
  store/sqlite_store.cc
  store/store.cc)
target_link_libraries(hangman_store
  PUBLIC strategies absl::time
  PRIVATE PkgConfig::hiredis SQLite::SQLite3)

add_library(hangman_runtime STATIC
  word_files/catalog.cc
  word_files/code_pages.cc
  word_files/collector.cc
  word_files/columns.cc
  word_files/converter.cc
  word_files/detection.cc
  word_files/encoding.cc
  word_files/entry.cc
  word_files/json.cc
  word_files/json_strings.cc
  word_files/labels.cc
  word_files/layouts.cc
  word_files/lines.cc
  word_files/outline.cc
  word_files/reader.cc
  word_files/records.cc
  word_files/stray_letters.cc
  word_files/table.cc
  channel.cc
  command_line.cc
  descriptor.cc
  digest.cc
  entropy.cc
  folders.cc
  log.cc
  metrics.cc
  call_guard.cc
  secrets.cc
  shared_flags.cc
  wire.cc)
target_compile_definitions(hangman_runtime PRIVATE HANGMAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(hangman_runtime
  PUBLIC strategies hangman_proto hangman_store
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::prometheus_core
          spdlog::spdlog)

# What only a program that opens a port needs. The client starts sooner without it.
add_library(hangman_serving STATIC
  serving/backup.cc
  serving/lists.cc
  serving/metrics_page.cc
  serving/server.cc
  serving/service_flags.cc
  serving/service_main.cc)
target_link_libraries(hangman_serving
  PUBLIC hangman_runtime
  PRIVATE gRPC::grpc++_reflection health_proto OpenSSL::Crypto PkgConfig::prometheus_pull)
