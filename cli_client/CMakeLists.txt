# The only part of the client that links the services.
add_library(hangman_embedded STATIC embedded/embedded.cc)
target_link_libraries(hangman_embedded
  PUBLIC hangman_runtime
  PRIVATE hangman_chooser_service hangman_guesser_service)

add_library(hangman_client STATIC
  arguments.cc
  bots/bot_process.cc
  bots/line_bot.cc
  bots/line_services.cc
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
  check/conformance.cc
  check/likeness.cc
  check/trial.cc
  referee/calls.cc
  referee/entrant.cc
  referee/journal.cc
  referee/journal_format.cc
  referee/live_game.cc
  referee/match.cc
  referee/pairing.cc
  referee/report.cc
  referee/report_data.cc
  referee/report_text.cc
  referee/result.cc
  referee/schedule.cc
  referee/seat.cc
  referee/statistics.cc
  referee/tally.cc)
target_link_libraries(hangman_referee PUBLIC hangman_client)

add_executable(hangman
  commands/check.cc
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
