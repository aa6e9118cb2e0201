# Makes a library of a source folder, named after its last part: engine/words is `words`.
#
#   hangman_folder(FOLDER
#     [USES ...]        the folders and libraries that it uses
#     [PRIVATE ...]     more, which none of its headers includes
#     [SUBFOLDERS ...]  that are a part of it
#     [COLD])           nothing in it is worth the time that full optimisation takes
#
# The source root is on no include path. Each library gets a directory of its own that links to its
# folder alone, so a file can include only what its folder uses. That must have been declared before.
function(hangman_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "" "USES;PRIVATE;SUBFOLDERS")
  cmake_path(GET folder FILENAME name)
  foreach(used ${arg_USES} ${arg_PRIVATE})
    if(NOT TARGET ${used})
      message(FATAL_ERROR "${folder} cannot use ${used}, which is not above it")
    endif()
  endforeach()

  set(patterns ${folder} ${arg_SUBFOLDERS})
  list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
  list(TRANSFORM patterns APPEND /*.cc)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.cc$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})

  set(include_dir ${PROJECT_BINARY_DIR}/include/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_dir}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${include_dir}/${folder} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${include_dir})
  if(arg_COLD)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
  hangman_precompile(${name})
  set_property(GLOBAL APPEND PROPERTY HANGMAN_FOLDERS ${name})
endfunction()
