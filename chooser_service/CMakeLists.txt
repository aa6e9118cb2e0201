hangman_proto_library(game_record_proto ${PROJECT_SOURCE_DIR} chooser_service/game_record.proto)

add_library(hangman_chooser_service STATIC
  batch.cc
  stored_games.cc
  service.cc
  game_settings.cc)
target_link_libraries(hangman_chooser_service PUBLIC hangman_runtime PRIVATE game_record_proto)

add_executable(hangman-chooser main.cc)
target_link_libraries(hangman-chooser PRIVATE hangman_chooser_service hangman_serving)
