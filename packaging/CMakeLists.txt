# What `cmake --install` and `cpack` deliver.

set(programs hangman hangman-chooser hangman-guesser)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/hangman.1.gz)
add_custom_command(
  OUTPUT ${manual}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-manual.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${manual}
  DEPENDS ${programs} hangman-serve make-manual.sh hangman.1.in
  COMMENT "Writing the manual page"
  VERBATIM)
add_custom_target(manual ALL DEPENDS ${manual})
add_dependencies(programs manual)

install(TARGETS ${programs} hangman-serve DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/hangman DESTINATION share)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/proto/hangman DESTINATION share/hangman/proto)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/hangman RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/hangman)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/hangman)
foreach(program ${programs})
  install(FILES ${manual} DESTINATION share/man/man1 RENAME ${program}.1.gz)
  install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME ${program})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The hangman project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "hangman with perfect players, a solver and a referee")
set(CPACK_PACKAGE_DESCRIPTION "A web page and a command-line client, and a chooser and a guesser that talk gRPC.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)  # It is quicker than gzip.
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
