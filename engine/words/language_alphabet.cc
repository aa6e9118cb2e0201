#include "engine/words/language_alphabet.h"

#include <unicode/uchar.h>
#include <unicode/uloc.h>
#include <unicode/ulocdata.h>
#include <unicode/uset.h>

#include <algorithm>
#include <set>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "engine/base/error.h"
#include "engine/words/phrase.h"

namespace hangman::words {
namespace {

using Characters = std::set<char32_t>;

// Many small languages have the letters of any short list too, so these come first.
constexpr absl::string_view kWidelyTaught =
    "en de es fr it pt nl sv da pl cs hu ro tr ru uk el he ar";

std::vector<std::string> LanguagesByPreference() {
  std::vector<std::string> languages = absl::StrSplit(kWidelyTaught, ' ');
  for (int i = 0; i < uloc_countAvailable(); ++i) {
    if (!absl::StrContains(uloc_getAvailable(i), '_')) languages.emplace_back(uloc_getAvailable(i));
  }
  return languages;
}

void AddLettersOf(absl::string_view text, bool fold_accents, Characters& letters) {
  for (char32_t character : base::FoldLetters(text, /*dotless_i=*/false)) {
    if (u_isalpha(static_cast<UChar32>(character)) == 0 || SeparatorOf(character) != 0) continue;
    if (character == U'ς') character = U'σ';
    letters.insert(fold_accents ? base::WithoutAccents(character) : character);
  }
}

// Empty if ICU does not know the language.
Characters LettersOfLanguage(const std::string& language, bool fold_accents) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalULocaleDataPointer data(ulocdata_open(language.c_str(), &error));
  if (error == U_USING_DEFAULT_WARNING) return {};
  const icu::LocalUSetPointer set(
      ulocdata_getExemplarSet(data.getAlias(), nullptr, 0, ULOCDATA_ES_STANDARD, &error));
  if (U_FAILURE(error) != 0) return {};
  std::string text;
  for (int i = 0; uset_charAt(set.getAlias(), i) >= 0; ++i)
    base::AppendUtf8(uset_charAt(set.getAlias(), i), text);
  Characters letters;
  AddLettersOf(text, fold_accents, letters);
  // As in Alphabet::OfWords, so that foreign names can be guessed at.
  if (letters.contains(U'a')) AddLettersOf("abcdefghijklmnopqrstuvwxyz", fold_accents, letters);
  return letters;
}

}  // namespace

absl::StatusOr<Alphabet> LanguageAlphabetFor(std::span<const std::string> texts,
                                             const std::string& language, bool fold_accents) {
  Characters letters;
  if (!language.empty()) letters = LettersOfLanguage(language, fold_accents);
  if (!language.empty() && letters.empty()) {
    return base::Error(base::Reason::kUnknownLanguage,
                       base::Quote(language) + " is no known language; write its code, such as es",
                       {{"language", language}});
  }
  Characters needed;
  for (const std::string& text : texts) AddLettersOf(text, fold_accents, needed);
  if (needed.empty() && letters.empty()) needed = {U'a'};
  const auto lacking = [&](const Characters& have) {
    return std::ranges::count_if(needed, [&](char32_t letter) { return !have.contains(letter); });
  };

  // Each round adds the language that leaves the fewest letters lacking.
  for (bool gained = true; gained && lacking(letters) > 0;) {
    Characters best = letters;
    for (const std::string& other : LanguagesByPreference()) {
      Characters joined = LettersOfLanguage(other, fold_accents);
      joined.insert(letters.begin(), letters.end());
      if (joined.size() <= kMaxLetters && lacking(joined) < lacking(best)) best = joined;
      if (lacking(best) == 0) break;
    }
    gained = best != letters;
    letters = best;
  }
  if (lacking(letters) > 0 || letters.size() > kMaxLetters) {
    return base::Error(
        base::Reason::kNoAlphabet,
        absl::StrCat("no language has all the letters of these words in an alphabet of ",
                     kMaxLetters, " or fewer"));
  }
  // A letter that is borrowed from Turkish must not change what "I" means in the other words.
  const Characters own = language.empty() ? needed : LettersOfLanguage(language, fold_accents);
  return Alphabet::OfLetters(base::Encode(std::u32string(letters.begin(), letters.end())),
                             fold_accents, own.contains(U'ı'));
}

}  // namespace hangman::words
