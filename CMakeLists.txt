cmake_minimum_required(VERSION 3.25)
project(hangman VERSION 0.1.0 LANGUAGES C CXX)

option(HANGMAN_TESTS "Build the tests and the benchmarks" OFF)
option(HANGMAN_WERROR "Treat warnings as errors" OFF)
set(HANGMAN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/compiler.cmake)

find_package(absl CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(Protobuf REQUIRED)
find_package(gRPC CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(prometheus_core REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(prometheus_pull REQUIRED IMPORTED_TARGET prometheus-cpp-pull)
pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET yaml-cpp)
find_package(pugixml CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

include(cmake/precompiled.cmake)
include(cmake/folders.cmake)
include(cmake/protobuf.cmake)

# The programs look for the word lists in ../share/hangman, here as where they are installed.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
foreach(file common.txt example.txt scrabble.txt LICENSE)
  configure_file(data/${file} share/hangman/${file} COPYONLY)
endforeach()

add_subdirectory(proto)
add_subdirectory(engine)
add_subdirectory(runtime)
add_subdirectory(chooser_service)
add_subdirectory(guesser_service)
add_subdirectory(cli_client)

add_custom_target(programs DEPENDS hangman hangman-chooser hangman-guesser)

add_subdirectory(packaging)

if(HANGMAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
