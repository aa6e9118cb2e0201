find_package(benchmark CONFIG REQUIRED)
find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_compile_definitions(
  HANGMAN_BIN_DIR="${PROJECT_BINARY_DIR}/bin"
  HANGMAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_support STATIC
  reference/reference.cc
  support/process.cc
  support/redis.cc
  support/scratch.cc
  support/terminal.cc
  support/words.cc)
target_link_libraries(test_support PUBLIC strategies word_files)

# Tests' own code gains nothing from being optimised, and compiles far sooner without.
function(hangman_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${test_SOURCES} support/main.cc)
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE test_support GTest::gmock ${test_LIBRARIES})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

hangman_test(engine_test
  SOURCES engine/encoding_test.cc engine/languages_test.cc engine/layout_test.cc
          engine/learning_test.cc engine/ngram_test.cc engine/position_test.cc
          engine/reading_properties_test.cc engine/reference_test.cc engine/strategies_test.cc
          engine/text_test.cc engine/textbook_test.cc engine/word_list_test.cc
          search/searching_players_test.cc search/solver_test.cc
  LIBRARIES rapidcheck)

# No gRPC here, so that ThreadSanitizer can run it.
hangman_test(concurrency_test
  SOURCES search/sharing_test.cc store/contract_test.cc store/refusal_test.cc
  LIBRARIES store strategies)

hangman_test(service_test
  SOURCES client/commitment_test.cc client/views_test.cc referee/faults_test.cc
          referee/refereed_game_test.cc referee/statistics_test.cc services/chooser_test.cc
          services/guesser_test.cc services/learner_test.cc services/stored_test.cc
  LIBRARIES chooser_service guesser_service games
            program)

hangman_test(program_test
  SOURCES programs/bots_test.cc programs/hint_test.cc programs/journal_test.cc
          programs/learning_test.cc programs/match_test.cc programs/people_test.cc
          programs/play_test.cc programs/screen_test.cc programs/services_test.cc
          programs/solve_test.cc support/programs.cc
  LIBRARIES nlohmann_json::nlohmann_json)
add_dependencies(program_test programs)

hangman_test(operations_test
  SOURCES operations/access_test.cc operations/crash_test.cc operations/operations.cc
          operations/outage_test.cc operations/requests_test.cc support/programs.cc
  LIBRARIES api program)
add_dependencies(operations_test programs)

# A sanitizer would distort the times, and holds on to freed memory.
if(NOT HANGMAN_SANITIZE)
  add_executable(empty_chooser operations/empty_chooser.cc)
  target_link_libraries(empty_chooser PRIVATE program)
  target_sources(operations_test PRIVATE operations/load_test.cc)
  target_compile_options(operations_test PRIVATE -O1)  # The load's clients share the cores.
  add_dependencies(operations_test empty_chooser)

  find_package(ZLIB REQUIRED)
  add_executable(benchmarks benchmarks/evil_benchmark.cc benchmarks/main.cc
                 benchmarks/match_benchmark.cc benchmarks/ngram_benchmark.cc
                 benchmarks/search_benchmark.cc benchmarks/start_benchmark.cc
                 benchmarks/word_list_benchmark.cc support/programs.cc)
  add_dependencies(benchmarks programs)
  target_link_libraries(benchmarks PRIVATE test_support benchmark::benchmark GTest::gmock
                        chooser_service guesser_service referee
                        program ZLIB::ZLIB)

  # scripts/fuzz builds these to run. This target only shows them to the linter.
  add_library(fuzzers OBJECT fuzz/pattern_fuzzer.cc fuzz/word_list_fuzzer.cc)
  set_target_properties(fuzzers PROPERTIES UNITY_BUILD OFF EXCLUDE_FROM_ALL ON)
  target_link_libraries(fuzzers PRIVATE server flags)

  add_test(NAME WordLists.AreWhatTheScriptGenerates
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/word_lists_test.sh)
endif()
