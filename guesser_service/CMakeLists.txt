add_library(hangman_guesser_service STATIC
  guess_requests.cc
  learner_tables.cc
  service.cc
  solving.cc
  hangman_trainer.cc
  trainings.cc)
target_link_libraries(hangman_guesser_service PUBLIC hangman_runtime)

add_executable(hangman-guesser main.cc)
target_link_libraries(hangman-guesser PRIVATE hangman_guesser_service hangman_serving)
