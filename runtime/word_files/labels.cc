#include "runtime/word_files/labels.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

// Each of `names` stands between spaces.
bool IsAmong(absl::string_view label, absl::string_view names) {
  if (label.size() > 32) return false;
  std::string name = base::Encode(base::Fold(label));
  std::erase_if(name,
                [](char c) { return c == ' ' || c == '_' || c == '-' || c == ':' || c == '#'; });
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

Role RoleOf(absl::string_view label) {
  // "Clue (optional)" and "Clue 1" are clues.
  label = label.substr(0, label.find_first_of("([123456789"));
  if (IsAmong(label, " weight weights probability prob likelihood gewicht poids peso вес "))
    return Role::kWeight;
  if (IsAmong(label,
              " count counts wordcount frequency frequencies freq freqcount wordfrequency"
              " relativefrequency frequencypermillion freqpermillion permillion occurrences n uses"
              " popularity anzahl häufigkeit fréquence frecuencia frequência frequenza частота "))
    return Role::kCount;
  if (IsAmong(label, " clue clues hint hints tip hinweis tipp indice pista dica подсказка "))
    return Role::kClue;
  if (IsAmong(label,
              " definition definitions def meaning meanings description desc gloss explanation"
              " translation question back bedeutung erklärung beschreibung übersetzung définition"
              " traduction definición significado traducción перевод значение "))
    return Role::kMeaning;
  if (IsAmong(label,
              " category categories topic theme subject group lesson unit deck kategorie thema"
              " catégorie thème categoría categoria tema категория тема "))
    return Role::kCategory;
  if (IsAmong(label,
              " id guid no nr number index rank year date level difficulty grade length letters"
              " score pos partofspeech type wordtype notetype tag tags example examples sentence"
              " examplesentence note notes author source language pronunciation ipa image audio"
              " url synonyms antonyms forms "))
    return Role::kUnused;
  return Role::kUnknown;
}

bool NamesAList(absl::string_view key) {
  return NamesTheWords(key) ||
         IsAmong(key,
                 " terms entries vocabulary items list lists data results cards puzzles phrases"
                 " dictionary categories answers ");
}

bool NamesMetadata(absl::string_view key) {
  return IsAmong(key,
                 " title name description version author language lang locale license licence"
                 " source date created updated comment meta metadata info settings config $schema"
                 " id count total tags ");
}

bool NamesNotesSheet(absl::string_view name) {
  return IsAmong(
      name,
      " instructions notes readme about info help settings contents sources licence license ");
}

bool IsPartOfSpeechOrLevel(absl::string_view cell) {
  std::string bare(cell.substr(0, 40));
  std::erase_if(bare, [](char c) { return c == '.' || c == '(' || c == ')'; });
  return IsAmong(bare,
                 " noun verb adjective adverb pronoun preposition conjunction interjection article"
                 " determiner n v a r adj adv pron prep conj det easy medium hard true false ");
}

bool LookLikeCategories(std::span<const absl::string_view> labels, size_t members) {
  const auto is_language = [](absl::string_view label) {
    return IsAmong(label,
                   " en de fr es it pt nl ru english german french spanish italian russian ");
  };
  if (std::ranges::any_of(labels, is_language)) return false;
  const auto sounds_like_one = [](absl::string_view label) {
    const bool plural = absl::EndsWithIgnoreCase(label, "s") &&
                        !absl::EndsWithIgnoreCase(label, "ss") &&
                        !absl::EndsWithIgnoreCase(label, "us");
    return plural || label.size() == 1 || !IsWordLike(label) ||
           IsAmong(label,
                   " easy medium hard fruit food animal sport colour color country nature science"
                   " weather school music clothing furniture technology geography ");
  };
  const size_t likely = std::ranges::count_if(labels, sounds_like_one);
  // A thesaurus has many labels with a few words under each.
  return likely * 2 >= labels.size() ||
         members >= labels.size() * std::max<size_t>(labels.size(), 6) ||
         (likely * 4 >= labels.size() && members >= labels.size() * 4);
}

}  // namespace hangman::word_files
