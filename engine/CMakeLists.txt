hangman_folder(engine/base
  USES absl::cord absl::flat_hash_map absl::inlined_vector absl::statusor absl::str_format
       absl::strings absl::time ICU::uc Threads::Threads)
hangman_folder(engine/words USES base PRIVATE ICU::i18n)
hangman_folder(engine/rules USES words)
hangman_folder(engine/search/resources USES words)
hangman_folder(engine/search USES rules resources)
hangman_folder(engine/search/honest USES search)
target_include_directories(honest SYSTEM PRIVATE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
# It includes itself, once for each set of vector instructions.
set_source_files_properties(search/honest/survey_loops.cc DIRECTORY . ..
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
hangman_folder(engine/spelling USES rules)
hangman_folder(engine/learning USES rules)
hangman_folder(engine/strategies USES honest spelling learning
  SUBFOLDERS engine/strategies/choosers engine/strategies/guessers)
