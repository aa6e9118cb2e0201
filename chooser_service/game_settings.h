#pragma once

#include <cstdint>
#include <memory>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/strategies/chooser.h"
#include "hangman/v1/common.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::chooser_service {

// The strategy and the word list that a request names.
struct GameSettings {
  static absl::StatusOr<GameSettings> Find(const word_files::Catalog& catalog,
                                           absl::string_view strategy,
                                           const v1::DictionaryRef& dictionary);

  const words::Alphabet& alphabet() const { return list->dictionary.alphabet(); }

  // The game at `position`, on `word` if the caller gave one and from `seed` if not.
  absl::StatusOr<rules::Game> Deal(search::Solutions& solutions, rules::Position position,
                                   absl::string_view word, uint64_t seed,
                                   search::SearchBudget& budget) const;

  strategies::Chooser chooser;
  const word_files::NamedDictionary* list;
  // Owns `list` in a challenge that has none: it then has no name and no words, only an alphabet.
  std::shared_ptr<const word_files::NamedDictionary> own_list;
};

}  // namespace hangman::chooser_service
