add_library(hangman_engine STATIC
  choosers/evil.cc
  choosers/game.cc
  choosers/random.cc
  choosers/registry.cc
  guessers/coverage.cc
  guessers/frequency.cc
  guessers/guesser.cc
  guessers/registry.cc
  rules/candidates.cc
  rules/position.cc
  text.cc
  words/alphabet.cc
  words/dictionary.cc
  words/word_list.cc
  words/word_set.cc
  words/word_table.cc)
target_link_libraries(hangman_engine
  PUBLIC absl::flat_hash_map absl::inlined_vector absl::statusor absl::str_format absl::strings
         Threads::Threads
  PRIVATE ICU::uc)
