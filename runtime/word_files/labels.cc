#include "runtime/word_files/labels.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"

namespace hangman::word_files {
namespace {

// Each of `names` stands between spaces.
bool IsAmong(absl::string_view label, absl::string_view names) {
  if (label.size() > 32) return false;
  std::string name = base::Encode(base::Fold(label));
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-' || c == ':'; });
  return !name.empty() && absl::StrContains(names, absl::StrCat(" ", name, " "));
}

}  // namespace

bool NamesTheWords(absl::string_view label) {
  return IsAmong(label,
                 " word words wordlist headword headwords spellingword spellingwords vocab"
                 " wort wörter vokabel vokabeln mot mots palabra palabras palavra"
                 " palavras parola woord woorden słowo słowa slovo kelime слово слова λέξη ");
}

bool MayNameTheWords(absl::string_view label) {
  return IsAmong(label,
                 " term terms lemma entry entries token spelling answer begriff terme término"
                 " vocabulary parole ord sana ");
}

bool NamesAColumn(absl::string_view label) {
  return NamesTheWords(label) || MayNameTheWords(label) ||
         IsAmong(label,
                 " id no nr number rank count frequency freq score length level difficulty name"
                 " text value definition meaning translation description example sentence hint"
                 " clue note notes category topic type pos partofspeech front back question"
                 " english german french spanish italian russian deutsch englisch français anglais"
                 " español inglés bedeutung übersetzung anzahl définition traduction definición"
                 " significado traducción перевод значение ");
}

bool SoundsLikeATitle(absl::string_view line) {
  const std::vector<absl::string_view> tokens =
      absl::StrSplit(line, absl::ByAnyChar(" .:()"), absl::SkipEmpty());
  return tokens.size() > 1 && tokens.size() <= 10 &&
         std::ranges::any_of(tokens, [](absl::string_view token) {
           return IsAmong(token,
                          " list words wordlist spelling spellings vocabulary week unit lesson"
                          " chapter liste wortliste wörter woche mots semaine lista palabras"
                          " semana список слова ");
         });
}

}  // namespace hangman::word_files
