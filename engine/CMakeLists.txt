add_library(hangman_engine STATIC
  choosers/evil.cc
  choosers/game.cc
  choosers/hard.cc
  choosers/lookahead.cc
  choosers/mystery.cc
  choosers/perfect.cc
  choosers/random.cc
  choosers/registry.cc
  guessers/coverage.cc
  guessers/frequency.cc
  guessers/guesser.cc
  guessers/hunter.cc
  guessers/perfect.cc
  guessers/registry.cc
  guessers/review.cc
  rules/candidates.cc
  rules/position.cc
  search/cliques.cc
  search/cover.cc
  search/effort.cc
  search/fewest_lost.cc
  search/gate.cc
  search/memo.cc
  search/solve_all.cc
  search/solver.cc
  search/splitter.cc
  search/word_index.cc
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
