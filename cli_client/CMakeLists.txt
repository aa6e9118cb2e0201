# The only part of the client that links the services.
add_library(hangman_embedded STATIC embedded/embedded.cc)
target_link_libraries(hangman_embedded
  PUBLIC server flags
  PRIVATE chooser_service guesser_service)

add_library(hangman_client STATIC
  arguments.cc
  bots/bot_process.cc
  bots/line_bot.cc
  bots/line_services.cc
  clients.cc
  learner.cc
  lengths.cc
  services.cc
  views/curve.cc
  views/gallows.cc
  views/hint_text.cc
  views/progress.cc
  views/screen.cc
  views/shading.cc
  views/style.cc
  views/table.cc
  views/terminal.cc
  views/terminal_mode.cc)
target_link_libraries(hangman_client
  PUBLIC server flags nlohmann_json::nlohmann_json
  PRIVATE hangman_embedded ICU::uc)

add_library(hangman_referee STATIC
  check/conformance.cc
  check/likeness.cc
  check/game_script.cc
  referee/player_calls.cc
  referee/connected_player.cc
  referee/journal.cc
  referee/journal_format.cc
  referee/learners.cc
  referee/refereed_game.cc
  referee/match.cc
  referee/pairing.cc
  referee/report.cc
  referee/report_data.cc
  referee/report_text.cc
  referee/result.cc
  referee/schedule.cc
  referee/clocked_player.cc
  referee/statistics.cc
  referee/tally.cc)
target_link_libraries(hangman_referee PUBLIC hangman_client)

# What a person plays with.
add_library(hangman_play STATIC
  choose/answer.cc
  choose/interview.cc
  play/adviser.cc
  play/line_ui.cc
  play/json_ui.cc
  play/last_game.cc
  play/remote_game.cc
  play/picture.cc
  play/record.cc
  play/review.cc
  play/interactive_game.cc
  play/screen_ui.cc
  play/settings.cc
  play/play_session.cc
  play/spelling_list.cc
  tictactoe/grid.cc
  tictactoe/sitting.cc)
target_link_libraries(hangman_play PUBLIC hangman_client)

add_executable(hangman
  commands/check.cc
  commands/choose.cc
  commands/hint.cc
  commands/match.cc
  commands/play.cc
  commands/review.cc
  commands/set.cc
  commands/solve.cc
  commands/stats.cc
  commands/tictactoe.cc
  commands/train.cc
  commands/words.cc
  main.cc
  train/export.cc
  train/report.cc)
target_link_libraries(hangman PRIVATE hangman_play hangman_referee)
