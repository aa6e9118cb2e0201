#include "chooser_service/challenge_words.h"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "chooser_service/recorded_game.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/strategies/registry.h"
#include "engine/words/language_alphabet.h"
#include "engine/words/phrase.h"
#include "runtime/rpc/challenges.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/game_message.h"
#include "runtime/rpc/labels.h"
#include "runtime/system/entropy.h"

namespace hangman::chooser_service {
namespace {

using word_files::NamedDictionary;

storage::Letters LettersOf(const words::Alphabet& alphabet) {
  storage::Letters letters;
  letters.set_letters(alphabet.Spell(alphabet.all()));
  letters.set_folds_accents(alphabet.folds_accents());
  letters.set_dotless_i(alphabet.dotless_i());
  return letters;
}

bool HasAlphabet(const NamedDictionary* list, const storage::Letters& letters) {
  return list != nullptr &&
         LettersOf(list->dictionary.alphabet()).SerializeAsString() == letters.SerializeAsString();
}

// The list that a record names, or else what has its name now. Null if there is neither.
const NamedDictionary* HintListOf(const word_files::Catalog& catalog, const auto& record) {
  if (record.dictionary_name().empty()) return nullptr;
  const auto named = catalog.Find(record.dictionary_name(), "");
  return catalog.Find(record.dictionary_name(), record.dictionary_fingerprint())
      .value_or(named.value_or(nullptr));
}

// The alphabet of `list`, which may be null, if that serves for all of `texts`. Or else a
// language's.
absl::StatusOr<storage::Letters> ChooseLetters(std::span<const std::string> texts,
                                               const NamedDictionary* list,
                                               const std::string& language = "",
                                               bool fold_accents = false) {
  if (list != nullptr) {
    const words::Alphabet& alphabet = list->dictionary.alphabet();
    storage::Letters letters = LettersOf(alphabet);
    const bool has_accents_apart = !letters.folds_accents() && !base::IsAscii(letters.letters());
    const auto spells = [&](const std::string& text) {
      return words::Phrase::Read(alphabet, text).ok();
    };
    if (!(fold_accents && has_accents_apart) && std::ranges::all_of(texts, spells)) return letters;
  }
  ASSIGN_OR_RETURN(const words::Alphabet alphabet,
                   words::LanguageAlphabetFor(texts, language, fold_accents));
  return LettersOf(alphabet);
}

std::vector<std::string> WordsOf(const storage::ChallengeRecord& challenge) {
  std::vector<std::string> words;
  for (const storage::WordDetails& word : challenge.words()) words.push_back(word.written());
  return words;
}

// On `list` if that has these letters, and otherwise on a list of no words.
absl::StatusOr<GameSettings> SettingsWith(const storage::Letters& letters,
                                          const NamedDictionary* list) {
  GameSettings settings = {.chooser = strategies::RandomChooser(), .list = list};
  if (HasAlphabet(list, letters)) return settings;
  ASSIGN_OR_RETURN(
      const words::Alphabet alphabet,
      words::Alphabet::OfLetters(letters.letters(), letters.folds_accents(), letters.dotless_i()));
  settings.own_list = std::make_shared<const NamedDictionary>(
      NamedDictionary{.dictionary = words::Dictionary::Build({}, alphabet)});
  settings.list = settings.own_list.get();
  return settings;
}

// Every game must be one that can be started.
absl::Status CheckWords(const storage::ChallengeRecord& challenge,
                        const words::Alphabet& alphabet) {
  RETURN_IF_ERROR(rules::Position::Opening(alphabet, 1, challenge.misses()).status());
  std::set<std::string> seen;
  for (const std::string& word : WordsOf(challenge)) {
    const absl::StatusOr<words::Phrase> phrase = words::Phrase::Read(alphabet, word);
    const absl::Status playable =
        phrase.ok() ? rules::Position::Opening(
                          alphabet, static_cast<int>(base::Decode(phrase->letters).size()), 1)
                          .status()
                    : phrase.status();
    if (!playable.ok()) {
      return base::Error(base::Reason::kBadEntry,
                         absl::StrCat(base::Quote(word), " cannot be set: ", playable.message()),
                         {{"word", word}});
    }
    if (!seen.insert(phrase->spelling).second) {
      return base::Error(base::Reason::kRepeatedEntry, base::Quote(word) + " comes twice",
                         {{"word", word}});
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<storage::ChallengeRecord> ReadChallengeWords(
    const word_files::Catalog& catalog, const v1::CreateChallengeRequest& request) {
  RETURN_IF_ERROR(rpc::CheckChallengeSize(request.entries_size()));
  RETURN_IF_ERROR(base::CheckTextSize(request.language(), 64, "language", "a language"));
  RETURN_IF_ERROR(base::CheckTextSize(request.title(), 200, "title", "a title"));
  RETURN_IF_ERROR(base::CheckTextSize(request.theme(), 64, "theme", "a theme"));
  storage::ChallengeRecord challenge;
  challenge.set_title(request.title());
  challenge.set_theme(request.theme());
  challenge.set_misses(request.has_misses() ? request.misses() : rules::kDefaultMisses);
  for (const v1::Entry& entry : request.entries()) {
    RETURN_IF_ERROR(rpc::CheckEntrySize(entry));
    *challenge.add_words() = DetailsOf(entry);
  }
  const NamedDictionary* list = nullptr;
  if (request.has_dictionary() || request.language().empty()) {
    v1::DictionaryRef whole = request.dictionary();
    whole.clear_category();
    ASSIGN_OR_RETURN(list, rpc::FindDictionary(catalog, whole));
  }
  ASSIGN_OR_RETURN(
      *challenge.mutable_alphabet(),
      ChooseLetters(WordsOf(challenge), list, request.language(), request.fold_accents()));
  if (request.no_hints()) list = nullptr;
  ASSIGN_OR_RETURN(const GameSettings settings, SettingsWith(challenge.alphabet(), list));
  challenge.set_dictionary_name(settings.list->name);
  challenge.set_dictionary_fingerprint(settings.list->fingerprint);
  RETURN_IF_ERROR(CheckWords(challenge, settings.alphabet()));
  return challenge;
}

absl::StatusOr<storage::GameRecord> NewChallengeGame(const word_files::Catalog& catalog,
                                                     const storage::ChallengeRecord& challenge,
                                                     int word) {
  const NamedDictionary* const list = HintListOf(catalog, challenge);
  storage::GameRecord game;
  ASSIGN_OR_RETURN(*game.mutable_alphabet(), challenge.has_alphabet()
                                                 ? challenge.alphabet()
                                                 : ChooseLetters(WordsOf(challenge), list));
  ASSIGN_OR_RETURN(const GameSettings settings, SettingsWith(game.alphabet(), list));
  ASSIGN_OR_RETURN(const words::Phrase phrase,
                   words::Phrase::Read(settings.alphabet(), challenge.words(word).written()));
  game.set_strategy(std::string(settings.chooser.name));
  game.set_dictionary_name(challenge.dictionary_name());
  game.set_dictionary_fingerprint(challenge.dictionary_fingerprint());
  game.set_length(static_cast<int>(base::Decode(phrase.letters).size()));
  game.set_misses(challenge.misses());
  game.set_word(phrase.letters);
  game.set_salt(system::SecretId());
  // Where accents are folded, every word needs its spelling, or the board would show which have
  // any.
  if (phrase.spelling != phrase.letters || game.alphabet().folds_accents() ||
      settings.list->dictionary.has_spellings())
    game.set_spelling(phrase.spelling);
  *game.mutable_details() = challenge.words(word);
  game.set_label(std::string(rpc::kChallengeLabel));
  game.set_origin(v1::WORD_ORIGIN_CHALLENGE);
  game.set_keep_until(challenge.ends_at());
  return game;
}

absl::StatusOr<GameSettings> SettingsOfChallengeGame(const word_files::Catalog& catalog,
                                                     const storage::GameRecord& game) {
  const NamedDictionary* const list = HintListOf(catalog, game);
  // An earlier release took the alphabet from the list alone.
  ASSIGN_OR_RETURN(const storage::Letters letters,
                   game.has_alphabet() ? game.alphabet()
                                       : ChooseLetters(std::vector{LettersUsedIn(game)}, list));
  return SettingsWith(letters, list);
}

}  // namespace hangman::chooser_service
