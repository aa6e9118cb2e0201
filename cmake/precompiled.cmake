# Every folder is compiled apart, and would otherwise parse the same library headers again.

# Precompiles the headers that most files use, and any others given, for this target.
function(hangman_own_headers target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <condition_variable> <filesystem> <functional> <map> <ranges> <set> <span> <thread>
    <absl/container/flat_hash_map.h> <absl/status/statusor.h> <absl/strings/str_format.h>
    <absl/strings/str_join.h> <absl/strings/str_split.h> <absl/time/clock.h> ${ARGN})
  if(HANGMAN_SYNTAX_ONLY)
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/common_templates.h)
  endif()
endfunction()

# Under a sanitizer, only the engine saves the tests more time than optimising it takes. This goes by the
# precompiled headers, which serve only targets that agree with them on it.
function(hangman_spare_optimiser target headers)
  if(HANGMAN_SANITIZE AND NOT headers STREQUAL engine_headers)
    target_compile_options(${target} PRIVATE -O0)
  endif()
endfunction()

# Lets a target start from the libraries' headers in compiled form: with gRPC's if it uses gRPC.
function(hangman_precompile target)
  set(headers common_headers)
  if(HANGMAN_SANITIZE AND CMAKE_CURRENT_SOURCE_DIR STREQUAL ${PROJECT_SOURCE_DIR}/engine)
    set(headers engine_headers)
  endif()
  get_target_property(libraries ${target} LINK_LIBRARIES)
  foreach(library ${libraries})
    get_target_property(below ${library} PRECOMPILE_HEADERS_REUSE_FROM)
    if(library STREQUAL gRPC::grpc++ OR below STREQUAL grpc_headers)
      set(headers grpc_headers)
    endif()
  endforeach()
  target_precompile_headers(${target} REUSE_FROM ${headers})
  hangman_spare_optimiser(${target} ${headers})
endfunction()

function(hangman_precompiled_headers name)
  file(GENERATE OUTPUT ${name}.cc CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cc)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  hangman_own_headers(${name} ${ARGN})
  hangman_spare_optimiser(${name} ${name})
endfunction()

hangman_precompiled_headers(common_headers)
if(HANGMAN_SANITIZE)
  hangman_precompiled_headers(engine_headers)
endif()
