find_package(benchmark CONFIG REQUIRED)
find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
include_directories(${PROJECT_SOURCE_DIR})  # A test may use any folder.
add_compile_definitions(
  HANGMAN_BIN_DIR="${PROJECT_BINARY_DIR}/bin"
  HANGMAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Where files are compiled apart, those of a target share one reading of the libraries' headers.
function(hangman_precompile_tests target)
  if(CMAKE_UNITY_BUILD)
    return()
  endif()
  set(headers <gmock/gmock.h> <nlohmann/json.hpp>)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  if(program IN_LIST libraries)
    list(APPEND headers <hangman/v1/chooser.grpc.pb.h> <hangman/v1/guesser.grpc.pb.h>)
  endif()
  hangman_own_headers(${target} ${headers})
endfunction()

add_library(test_support STATIC
  support/process.cc
  support/redis.cc
  support/reference.cc
  support/scratch.cc
  support/terminal.cc
  support/words.cc)
target_link_libraries(test_support PUBLIC strategies word_files)

# A program of all the tests in some folders. Tests' own code gains nothing from being optimised,
# and compiles far sooner without.
function(hangman_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "FOLDERS;SOURCES;LIBRARIES")
  list(TRANSFORM test_FOLDERS APPEND /*_test.cc)
  file(GLOB tests CONFIGURE_DEPENDS ${test_FOLDERS})
  if(HANGMAN_SANITIZE)
    # A sanitizer would distort its times, and holds on to freed memory.
    list(FILTER tests EXCLUDE REGEX /load_test.cc)
  endif()
  add_executable(${name} ${tests} ${test_SOURCES} support/main.cc)
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE test_support GTest::gmock ${test_LIBRARIES})
  hangman_precompile_tests(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

hangman_test(engine_test FOLDERS engine/* engine/search/honest runtime/solution_files runtime/system runtime/word_files
             LIBRARIES flags rapidcheck solution_files)

# No gRPC here, so that ThreadSanitizer can run it.
hangman_test(concurrency_test FOLDERS engine/search/resources runtime/store LIBRARIES store)

hangman_test(service_test
  FOLDERS chooser_service guesser_service cli_client/api cli_client/games cli_client/referee
          cli_client/terminal
  LIBRARIES chooser_service guesser_service games program)

# These two drive the real programs.
hangman_test(program_test FOLDERS cli_client/commands SOURCES support/programs.cc)
hangman_test(operations_test
  FOLDERS operations
  SOURCES operations/operations.cc support/programs.cc
  LIBRARIES api program)
foreach(part access calls limits)
  add_test(NAME Gateway.${part}
           COMMAND /usr/bin/python3 -m pytest --quiet ${CMAKE_CURRENT_SOURCE_DIR}/web_client/gateway/${part}_test.py)
  set_tests_properties(Gateway.${part} PROPERTIES ENVIRONMENT HANGMAN_BIN_DIR=${PROJECT_BINARY_DIR}/bin TIMEOUT 300)
endforeach()
add_dependencies(engine_test list_images)
add_dependencies(service_test list_images)
add_dependencies(program_test programs)
add_dependencies(operations_test programs)

if(NOT HANGMAN_SANITIZE)
  # A file that may use engine/words, and includes a folder below that.
  file(GENERATE OUTPUT wrong_include.cc CONTENT "#include \"engine/rules/position.h\"\n")
  add_library(wrong_include OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/wrong_include.cc)
  set_target_properties(wrong_include PROPERTIES INCLUDE_DIRECTORIES "" EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(wrong_include PRIVATE words)
  add_test(NAME Layers.TheBuildRefusesAWrongInclude
           COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target wrong_include)
  set_tests_properties(Layers.TheBuildRefusesAWrongInclude PROPERTIES
                       PASS_REGULAR_EXPRESSION "position.h(: No such file|' file not found)")

  add_executable(empty_chooser operations/empty_chooser.cc)
  target_link_libraries(empty_chooser PRIVATE program)
  target_compile_options(operations_test PRIVATE -O1)  # The load's clients share the cores.
  add_dependencies(operations_test empty_chooser)

  find_package(ZLIB REQUIRED)
  file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cc)
  add_executable(benchmarks ${benchmark_sources} support/programs.cc)
  add_dependencies(benchmarks programs)
  target_link_libraries(benchmarks PRIVATE test_support benchmark::benchmark GTest::gmock
                        chooser_service guesser_service referee
                        program ZLIB::ZLIB)
  hangman_precompile_tests(benchmarks)

  # scripts/fuzz builds these to run. This target only shows them to the linter.
  add_library(fuzzers OBJECT fuzz/pattern_fuzzer.cc fuzz/word_list_fuzzer.cc)
  set_target_properties(fuzzers PROPERTIES UNITY_BUILD OFF EXCLUDE_FROM_ALL ON)
  target_link_libraries(fuzzers PRIVATE rules word_files)

  add_test(NAME WordLists.AreWhatTheScriptGenerates
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/word_lists_test.sh)
  add_test(NAME ChatBot.PlaysBothSides
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/chat_bot_test.sh ${PROJECT_BINARY_DIR})
endif()
