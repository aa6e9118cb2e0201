hangman_folder(cli_client/api USES rpc strategies)
hangman_folder(cli_client/bots USES api)
# The only part of the client that sees the services.
hangman_folder(cli_client/embedded USES bots PRIVATE chooser_service guesser_service)
hangman_folder(cli_client/referee USES embedded)
hangman_folder(cli_client/check USES referee)
hangman_folder(cli_client/state USES api)
hangman_folder(cli_client/terminal USES system)
hangman_folder(cli_client/reports USES check state terminal)
hangman_folder(cli_client/games USES reports)
hangman_folder(cli_client/commands USES flags games)

add_executable(hangman main.cc)
target_link_libraries(hangman PRIVATE commands)
