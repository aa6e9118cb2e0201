#include "chooser_service/game_settings.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman {

absl::StatusOr<GameSettings> GameSettings::Find(const Catalog& catalog, absl::string_view strategy,
                                                const v1::DictionaryRef& dictionary) {
  ASSIGN_OR_RETURN(const Chooser found, MakeChooser(strategy.empty() ? kDefaultChooser : strategy));
  ASSIGN_OR_RETURN(const NamedDictionary* words, FindDictionary(catalog, dictionary));
  return GameSettings{.chooser = found, .list = words};
}

absl::StatusOr<Game> GameSettings::Deal(Position position, absl::string_view word, uint64_t seed,
                                        SearchBudget& budget) const {
  const Dictionary& dictionary = list->dictionary;
  if (word.empty()) {
    if (dictionary.words(position.length()).empty()) {
      return NoWordsError(absl::StrCat(position.length()), list->name, dictionary.lengths());
    }
    return DealGame(chooser, dictionary, std::move(position), seed, budget);
  }
  if (chooser.honesty != Honesty::kHonest) {
    return absl::InvalidArgumentError(absl::StrCat(
        "only an honest chooser can be given its word, and ", Quote(chooser.name), " is not one"));
  }
  ASSIGN_OR_RETURN(Word letters, alphabet().ReadLetters(word));
  return Game::At(dictionary, std::move(position), std::move(letters));
}

}  // namespace hangman
