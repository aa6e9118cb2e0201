hangman_folder(web_client/gateway USES http PRIVATE error_details_proto host_proto ZLIB::ZLIB)
hangman_folder(web_client/host USES api PRIVATE host_proto PkgConfig::libqrencode reports COLD)

# "hangman serve" runs this. As a part of that program, the HTTP library would slow down the start of
# every other command.
add_executable(hangman-serve main.cc)
target_link_libraries(hangman-serve PRIVATE commands gateway host program)
hangman_precompile(hangman-serve)

set(folder ${PROJECT_BINARY_DIR}/share/hangman/page)
configure_file(page/index.html ${folder}/index.html COPYONLY)
configure_file(page/icon.svg ${folder}/icon.svg COPYONLY)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS page/*.ts page/*.css)
add_custom_command(
  OUTPUT ${folder}/main.js ${folder}/main.css
  COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/page/main.ts --bundle --minify --target=es2020
          --charset=utf8 --log-level=warning --outdir=${folder}
  DEPENDS ${sources}
  COMMENT "Bundling the page"
  VERBATIM)
add_custom_target(page DEPENDS ${folder}/main.js)
add_dependencies(hangman-serve page)
