hangman_proto_library(game_record_proto ${PROJECT_SOURCE_DIR} chooser_service/game_record.proto)
hangman_folder(chooser_service USES server PRIVATE game_record_proto)

add_executable(hangman-chooser main.cc)
target_link_libraries(hangman-chooser PRIVATE chooser_service program)
hangman_precompile(hangman-chooser)
