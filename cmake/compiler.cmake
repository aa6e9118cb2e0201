# How every target is compiled.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these falsely inside std::string and absl::InlinedVector.
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # libstdc++ 12 raises the last one itself.
  add_compile_options(-Wthread-safety -Wno-deprecated-declarations)
endif()
if(HANGMAN_WERROR)
  add_compile_options(-Werror)
endif()

# Counting bits is the engine's inner loop. x86-64 has had the instruction since 2008.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
  add_compile_options(-mpopcnt)
endif()

# Parsing gRPC's and the standard library's headers costs more than compiling most files, so a
# target's files are compiled together. Their private names must therefore differ. Configure with
# -DCMAKE_UNITY_BUILD=OFF for quicker rebuilds, or for an editor's compilation database.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target's files together")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(HANGMAN_SYNTAX_ONLY)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/syntax-only)
  set(CMAKE_CXX_LINK_EXECUTABLE "cp /bin/true <TARGET>")  # The build runs some of its programs.
endif()

# Every build defines NDEBUG: the layout of some Abseil and gRPC classes depends on it, and Debian's
# libraries are built with it. So INVARIANT has a switch of its own.
add_compile_definitions(NDEBUG)
if(HANGMAN_SANITIZE)
  add_compile_definitions(HANGMAN_CHECK_INVARIANTS=1)
else()
  add_compile_definitions(HANGMAN_CHECK_INVARIANTS=$<CONFIG:Debug>)
endif()

# hiredis asks for this, and precompiled headers serve only targets that agree on it.
add_compile_definitions(_FILE_OFFSET_BITS=64)

if(HANGMAN_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1 -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=${HANGMAN_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HANGMAN_SANITIZE})
endif()
if(HANGMAN_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # All as with GCC. Highway's assertions would need its library, which is not linked.
  add_compile_definitions(HWY_IS_DEBUG_BUILD=0)
  if(HANGMAN_SANITIZE MATCHES address)
    add_compile_definitions(__SANITIZE_ADDRESS__)
    add_compile_options(-fsanitize-address-use-after-return=never
                        -fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer_exceptions.txt)
  elseif(HANGMAN_SANITIZE MATCHES thread)
    add_compile_definitions(__SANITIZE_THREAD__)
  endif()
endif()
