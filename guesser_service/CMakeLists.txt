hangman_folder(guesser_service USES server)

add_executable(hangman-guesser main.cc)
target_link_libraries(hangman-guesser PRIVATE guesser_service program)
hangman_precompile(hangman-guesser)
