#pragma once

#include <cstdint>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/strategies/registry.h"
#include "hangman/v1/common.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

// The strategy and the word list that a request names.
struct GameSettings {
  static absl::StatusOr<GameSettings> Find(const Catalog& catalog, absl::string_view strategy,
                                           const v1::DictionaryRef& dictionary);

  const Alphabet& alphabet() const { return list->dictionary.alphabet(); }

  // The game at `position`, on `word` if the caller gave one and from `seed` if not.
  absl::StatusOr<Game> Deal(Position position, absl::string_view word, uint64_t seed,
                            SearchBudget& budget) const;

  Chooser chooser;
  const NamedDictionary* list;
};

}  // namespace hangman
