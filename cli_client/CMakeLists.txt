# The only part of the client that links the services.
add_library(hangman_embedded STATIC embedded/embedded.cc)
target_link_libraries(hangman_embedded
  PUBLIC hangman_runtime
  PRIVATE hangman_chooser_service hangman_guesser_service)

add_library(hangman_client STATIC
  arguments.cc
  clients.cc
  lengths.cc
  services.cc
  views/progress.cc
  views/table.cc
  views/terminal.cc)
target_link_libraries(hangman_client
  PUBLIC hangman_runtime nlohmann_json::nlohmann_json
  PRIVATE hangman_embedded)

add_library(hangman_referee STATIC
  referee/grpc_seats.cc
  referee/live_game.cc
  referee/pairing.cc
  referee/report.cc
  referee/schedule.cc
  referee/tally.cc)
target_link_libraries(hangman_referee PUBLIC hangman_client)

add_executable(hangman
  commands/hint.cc
  commands/match.cc
  commands/play.cc
  commands/review.cc
  commands/solve.cc
  main.cc
  play/dialogue.cc
  play/json_play.cc
  play/last_game.cc
  play/open_game.cc
  play/review.cc
  play/settings.cc)
target_link_libraries(hangman PRIVATE hangman_referee)
