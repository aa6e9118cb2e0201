hangman_folder(runtime/system
  USES base nlohmann_json::nlohmann_json
  PRIVATE OpenSSL::Crypto spdlog::spdlog ZLIB::ZLIB)
hangman_folder(runtime/word_files
  USES spelling system
  PRIVATE ICU::i18n PkgConfig::libzip pugixml::pugixml SQLite::SQLite3 PkgConfig::yaml_cpp ZLIB::ZLIB)
hangman_proto_library(solution_file_proto ${PROJECT_SOURCE_DIR} runtime/solution_files/solution_file.proto)
hangman_folder(runtime/solution_files USES honest word_files PRIVATE solution_file_proto)
hangman_folder(runtime/flags USES resources word_files PRIVATE CLI11::CLI11)
target_compile_definitions(flags PRIVATE HANGMAN_VERSION="${PROJECT_VERSION}")
hangman_proto_library(error_details_proto ${PROJECT_SOURCE_DIR} runtime/rpc/error_details.proto)
hangman_folder(runtime/rpc USES hangman_proto rules word_files PRIVATE error_details_proto)
target_link_libraries(rpc PRIVATE $<TARGET_NAME_IF_EXISTS:absl::log_initialize> $<TARGET_NAME_IF_EXISTS:absl::log_sink_registry>)
# It does without gRPC, so that it can be tested under ThreadSanitizer.
hangman_folder(runtime/store USES learning PRIVATE OpenSSL::SSL PkgConfig::hiredis SQLite::SQLite3)
hangman_folder(runtime/server USES rpc solution_files store strategies PRIVATE PkgConfig::prometheus_core)
hangman_proto_library(health_proto ${CMAKE_CURRENT_SOURCE_DIR}/server/program grpc/health/v1/health.proto)
target_compile_options(health_proto PRIVATE -O0)  # Only --check-health calls it.
# These two are what only a program that opens a port needs. The client starts sooner without them.
hangman_folder(runtime/http USES rpc PRIVATE PkgConfig::libmicrohttpd)
hangman_folder(runtime/server/program
  USES flags http server
  PRIVATE gRPC::grpc++_reflection health_proto PkgConfig::prometheus_core COLD)
