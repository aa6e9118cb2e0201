# Nearly all of clang-tidy's time goes on the libraries' headers. So in its compilation database, one
# unit with the files of every folder takes the place of the folders' own units.

add_library(all_folders OBJECT EXCLUDE_FROM_ALL)
get_property(folders GLOBAL PROPERTY HANGMAN_FOLDERS)
foreach(folder ${folders})
  get_target_property(sources ${folder} SOURCES)
  get_target_property(libraries ${folder} LINK_LIBRARIES)
  target_sources(all_folders PRIVATE ${sources})
  target_link_libraries(all_folders PRIVATE ${folder} ${libraries})
  target_compile_definitions(all_folders PRIVATE $<TARGET_PROPERTY:${folder},COMPILE_DEFINITIONS>)
  set_target_properties(${folder} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()
