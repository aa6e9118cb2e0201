#include "runtime/word_files/entry.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>

#include "engine/base/text.h"
#include "engine/words/letters.h"
#include "engine/words/phrase.h"

namespace hangman::word_files {
namespace {

// Below this, Unicode has no marks and nothing that composes with the letter before it.
constexpr char32_t kFirstMark = 0x300;

bool IsMark(char32_t character) {
  return character >= kFirstMark && (U_GET_GC_MASK(character) & U_GC_M_MASK) != 0;
}

// Stress marks, tones and vowel points, as against the vowel signs of Devanagari or Thai, which are
// a part of the spelling and have keys of their own.
bool IsLooseAccent(char32_t character) {
  if (!IsMark(character)) return false;
  UErrorCode error = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &error);
  return script == USCRIPT_INHERITED || script == USCRIPT_HEBREW || script == USCRIPT_ARABIC;
}

// Ligatures such as "ﬁ" and full-width letters come from PDFs and East Asian keyboards.
bool IsTypographic(char32_t character) {
  return (character >= 0xFB00 && character <= 0xFB06) ||
         (character >= 0xFF21 && character <= 0xFF5A);
}

bool IsInvisible(char32_t character) {
  return character >= 0x80 && u_charType(static_cast<UChar32>(character)) == U_FORMAT_CHAR;
}

// Folded, with nothing invisible and no white space at either end.
base::Folded Tidied(absl::string_view text, bool dotless_i) {
  base::Folded folded = base::FoldLetters(text, dotless_i);
  if (std::ranges::any_of(folded, [](char32_t c) { return IsTypographic(c) || IsInvisible(c); })) {
    UErrorCode error = U_ZERO_ERROR;
    const icu::Normalizer2* plainer = icu::Normalizer2::getNFKCInstance(error);
    std::string plain;
    for (const char32_t character : folded) {
      if (IsTypographic(character)) {
        plainer->normalize(icu::UnicodeString(static_cast<UChar32>(character)), error)
            .toUTF8String(plain);
      } else if (!IsInvisible(character)) {
        base::AppendUtf8(character, plain);
      }
    }
    folded = base::Fold(plain);
  }
  const auto is_ink = [](char32_t character) { return words::SeparatorOf(character) != ' '; };
  while (!folded.empty() && !is_ink(folded.back())) folded.pop_back();
  folded.erase(folded.begin(), std::ranges::find_if(folded, is_ink));
  return folded;
}

// Whether `characters` are letters, with at most two separators in a row between them.
bool IsWellFormed(const base::Folded& characters, bool phrases) {
  int letters = 0;
  int separators = 0;
  for (const char32_t character : characters) {
    if (words::SeparatorOf(character) != 0) {
      if (!phrases || letters == 0 || ++separators > 2) return false;
      continue;
    }
    const bool follows_letter = letters > 0 && separators == 0;
    if (IsMark(character) ? !follows_letter : u_isalpha(static_cast<UChar32>(character)) == 0)
      return false;
    if (!IsLooseAccent(character)) ++letters;
    separators = 0;
  }
  return separators == 0 && letters <= words::kMaxLength;
}

}  // namespace

Entry ReadEntry(absl::string_view text, const EntryRules& rules) {
  // Far more than the longest word takes, and it bounds the work of normalising.
  if (text.size() > size_t{16} * words::kMaxLength) return {};
  base::Folded characters = Tidied(text, rules.dotless_i);
  if (characters.empty()) return {.verdict = Entry::Verdict::kEmpty};
  const auto both_spaces = [](char32_t a, char32_t b) {
    return words::SeparatorOf(a) == ' ' && words::SeparatorOf(b) == ' ';
  };
  if (rules.phrases)
    characters.erase(std::ranges::unique(characters, both_spaces).begin(), characters.end());
  if (!IsWellFormed(characters, rules.phrases)) return {};

  Entry entry{.verdict = Entry::Verdict::kPlayable};
  const bool spelled = rules.fold_accents || rules.phrases;
  bool may_compose = false;
  for (const char32_t character : characters) {
    if (IsLooseAccent(character)) {
      if (!rules.fold_accents) return {.verdict = Entry::Verdict::kLooseAccents};
    } else if (const char separator = rules.phrases ? words::SeparatorOf(character) : '\0') {
      entry.spelling.push_back(separator);
    } else {
      base::AppendUtf8(rules.fold_accents ? base::WithoutAccents(character) : character,
                       entry.word);
      if (spelled) base::AppendUtf8(character, entry.spelling);
      may_compose = may_compose || (spelled && character >= 0x900);
    }
  }
  // Letters that were kept apart may compose once they meet, and then nobody could type the word.
  if (may_compose && base::Encode(base::Fold(entry.word)) != entry.word) return {};
  return entry;
}

}  // namespace hangman::word_files
