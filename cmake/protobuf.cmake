# Every generated file goes under one folder, and `cmake --build --target generated` makes them all.
set(HANGMAN_GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${HANGMAN_GENERATED_DIR})
add_custom_target(generated)

# A library of the messages and services in the given .proto files, which are relative to `root`.
function(hangman_proto_library name root)
  set(sources)
  set(protos)
  foreach(proto ${ARGN})
    string(REGEX REPLACE "\\.proto$" "" stem ${HANGMAN_GENERATED_DIR}/${proto})
    list(APPEND sources ${stem}.pb.cc ${stem}.pb.h ${stem}.grpc.pb.cc ${stem}.grpc.pb.h)
    list(APPEND protos ${root}/${proto})
  endforeach()
  add_custom_command(
    OUTPUT ${sources}
    COMMAND protobuf::protoc -I ${root} --cpp_out ${HANGMAN_GENERATED_DIR}
            --grpc_out ${HANGMAN_GENERATED_DIR}
            --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin> ${protos}
    DEPENDS ${protos}
    COMMENT "Generating ${name}")
  add_custom_target(${name}_sources DEPENDS ${sources})
  add_dependencies(generated ${name}_sources)

  add_library(${name} STATIC ${sources})
  add_dependencies(${name} ${name}_sources)
  target_include_directories(${name} SYSTEM PUBLIC ${HANGMAN_GENERATED_DIR})
  target_link_libraries(${name} PUBLIC gRPC::grpc++ protobuf::libprotobuf)
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  hangman_precompile(${name})

  # Generated messages share private names across files, so they cannot be compiled together.
  list(FILTER sources EXCLUDE REGEX "\\.grpc\\.pb\\.")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
