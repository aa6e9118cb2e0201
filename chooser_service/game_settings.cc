#include "chooser_service/game_settings.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::chooser_service {

absl::StatusOr<GameSettings> GameSettings::Find(const word_files::Catalog& catalog,
                                                absl::string_view strategy,
                                                const v1::DictionaryRef& dictionary) {
  ASSIGN_OR_RETURN(
      const strategies::Chooser found,
      strategies::MakeChooser(strategy.empty() ? strategies::kDefaultChooser : strategy));
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* words,
                   rpc::FindDictionary(catalog, dictionary));
  if (found.uses_weights)
    RETURN_IF_ERROR(rpc::CheckWeights(dictionary, words->weights_fingerprint, found.name));
  return GameSettings{.chooser = found, .list = words};
}

absl::StatusOr<rules::Game> GameSettings::Deal(search::Solutions& solutions,
                                               rules::Position position, absl::string_view word,
                                               uint64_t seed, search::SearchBudget& budget) const {
  const words::Dictionary& dictionary = list->dictionary;
  if (word.empty()) {
    if (dictionary.words(position.length()).empty()) {
      return words::NoWordsError(absl::StrCat(position.length()), list->name, dictionary.lengths());
    }
    return strategies::DealGame(chooser, dictionary, solutions, std::move(position), seed, budget);
  }
  if (chooser.honesty != strategies::Honesty::kHonest) {
    return absl::InvalidArgumentError(
        absl::StrCat("only an honest chooser can be given its word, and ",
                     base::Quote(chooser.name), " is not one"));
  }
  ASSIGN_OR_RETURN(words::Word letters, alphabet().ReadLetters(word));
  return rules::Game::At(dictionary, std::move(position), std::move(letters));
}

}  // namespace hangman::chooser_service
