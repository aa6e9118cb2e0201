# The bundled lists. The programs look for them in ../share/hangman, here as where they are
# installed. Each has its text and an image, from which it loads at once.

add_executable(make-list-image ${PROJECT_SOURCE_DIR}/runtime/word_files/main.cc)
target_link_libraries(make-list-image PRIVATE word_files)
set_target_properties(make-list-image PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(folder ${PROJECT_BINARY_DIR}/share/hangman)
configure_file(LICENSE ${folder}/LICENSE COPYONLY)
file(GLOB solutions CONFIGURE_DEPENDS *.solution)
foreach(solution ${solutions})
  configure_file(${solution} ${folder} COPYONLY)
endforeach()
foreach(list common english everyday example scrabble)
  configure_file(${list}.txt ${folder}/${list}.txt COPYONLY)
  if(HANGMAN_IMAGES_FROM)
    configure_file(${HANGMAN_IMAGES_FROM}/share/hangman/${list}.image ${folder} COPYONLY)
    continue()
  endif()
  add_custom_command(
    OUTPUT ${folder}/${list}.image
    COMMAND ${CMAKE_COMMAND} -E env --unset=HANGMAN_DATA_DIR
            $<TARGET_FILE:make-list-image> ${list} ${folder}/${list}.image
    DEPENDS make-list-image ${folder}/${list}.txt ${folder}/english.txt
    COMMENT "Making the image of ${list}"
    VERBATIM)
  list(APPEND images ${folder}/${list}.image)
endforeach()
add_custom_target(list_images ALL DEPENDS ${images})
foreach(program hangman hangman-chooser hangman-guesser hangman-serve)
  add_dependencies(${program} list_images)
endforeach()
