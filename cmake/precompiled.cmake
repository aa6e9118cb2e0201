# Every folder is compiled apart, and would otherwise parse the same library headers again.

# Lets a target start from the libraries' headers in compiled form: with gRPC's if it uses gRPC.
function(hangman_precompile target)
  set(headers common_headers)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  foreach(library ${libraries})
    get_target_property(below ${library} PRECOMPILE_HEADERS_REUSE_FROM)
    if(library STREQUAL gRPC::grpc++ OR below STREQUAL grpc_headers)
      set(headers grpc_headers)
    endif()
  endforeach()
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

function(hangman_precompiled_headers name)
  file(GENERATE OUTPUT ${name}.cc CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cc)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_precompile_headers(${name} PRIVATE
    <algorithm> <condition_variable> <filesystem> <functional> <map> <ranges> <set> <span> <thread>
    <absl/container/flat_hash_map.h> <absl/status/statusor.h> <absl/strings/str_format.h>
    <absl/strings/str_join.h> <absl/strings/str_split.h> <absl/time/clock.h> ${ARGN})
endfunction()

hangman_precompiled_headers(common_headers)
