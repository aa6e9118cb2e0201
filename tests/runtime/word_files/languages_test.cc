#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "absl/strings/str_join.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "engine/words/dictionary.h"
#include "runtime/word_files/reader.h"
#include "runtime/word_files/word_file.h"
#include "tests/support/status.h"
#include "tests/support/words.h"

namespace hangman::word_files {
namespace {

using testing::ElementsAre;

std::string Typed(const words::Alphabet& alphabet, absl::string_view text) {
  return alphabet.Spell(Must(alphabet.ReadLetters(text)));
}

TEST(Languages, WordsAreComposedAndLoseTheirTypography) {
  EXPECT_THAT(Must(ParseWordList("NIN\u0303O\nFUẞ\nﬁsh\nhy\u00ADphen\nｃａｔ")).words,
              ElementsAre("cat", "fish", "fuß", "hyphen", "niño"));
}

TEST(Languages, TurkishHasTwoKindsOfI) {
  const std::string text = "KIZ\nDİL\nI\u0307P\n";
  EXPECT_THAT(ParseWordList(text), FailsWith(Code::kFailedPrecondition, "give the locale tr"));
  EXPECT_THAT(Must(ParseWordList(text, {.locale = "en"})).words, ElementsAre("dil", "ip", "kiz"));
  const WordFile list = Must(ParseWordList(text, {.locale = "tr"}));
  EXPECT_THAT(list.words, ElementsAre("dil", "ip", "kız"));
  EXPECT_EQ(Typed(Must(words::Dictionary::Build(list)).alphabet(), "Iİıi"), "ıiıi");
}

TEST(Languages, OneTurkishNameDoesNotChangeTheCapitalI) {
  EXPECT_EQ(Typed(DictionaryOf("mississippi inhibition diminishing aydın").alphabet(), "I"), "i");
}

TEST(Languages, FoldedAccentsArePlayedBareAndShownAsWritten) {
  const WordFile list =
      Must(ParseWordList("Été\ncôté\ncôte\naño\nfuß\nłódź", {.fold_accents = true}));
  EXPECT_THAT(list.words, ElementsAre("año", "cote", "ete", "fuß", "lodz"));
  EXPECT_THAT(list.spellings, ElementsAre("año", "côte", "été", "fuß", "łódź"));

  const words::Dictionary dictionary = Must(words::Dictionary::Build(list));
  const words::Alphabet& alphabet = dictionary.alphabet();
  EXPECT_TRUE(dictionary.has_spellings());
  EXPECT_EQ(dictionary.Spelling(Must(alphabet.ReadLetters("ÉTE"))), "été");
  EXPECT_EQ(dictionary.Spelling(Must(alphabet.ReadLetters("thé"))), "the");
  EXPECT_EQ(Must(rules::Position::Read(alphabet, "é-è", "ü", 1)).pattern(), "e-e");
}

TEST(Languages, AccentsAreLettersUnlessFolded) {
  const words::Dictionary dictionary = DictionaryOf("été");
  EXPECT_FALSE(dictionary.has_spellings());
  EXPECT_EQ(Typed(dictionary.alphabet(), "Ée"), "ée");
  EXPECT_THAT(dictionary.alphabet().ReadLetter("è"),
              FailsWith(Code::kInvalidArgument, "not in the alphabet"));
}

TEST(Languages, OtherScriptsFoldOnlyWhatTheirReadersWould) {
  EXPECT_THAT(Must(ParseWordList("ёж\nйод\nΔρόμος", {.fold_accents = true})).words,
              ElementsAre("δρομοσ", "еж", "йод"));
}

TEST(Languages, VowelSignsAreLettersButStressMarksAreNot) {
  EXPECT_THAT(Must(ParseWordList("नमस्ते\nน้ำ")).words, ElementsAre("नमस्ते", "น้ำ"));
  const std::string stressed = "за\u0301мок\nмука\u0301";
  EXPECT_THAT(ParseWordList(stressed), FailsWith(Code::kFailedPrecondition, "fold accents"));
  EXPECT_THAT(Must(ParseWordList(stressed, {.fold_accents = true})).spellings,
              ElementsAre("замок", "мука"));
}

TEST(Languages, StrayLettersCostOnlyTheirOwnWords) {
  const Words english = WordsIn(BundledList("common"), 3);
  const WordFile list =
      Must(ParseWordList(absl::StrJoin(english, "\n") +
                         "\ncafé\nабвгдежзийклмнопрстуфхцчшщ\nαβγδεζηθικλμνξοπρστυφχψω"));
  EXPECT_TRUE(std::ranges::includes(list.words, english));
  EXPECT_THAT(list.words, testing::Contains("café"));
  EXPECT_GT(list.skipped, 0);
  EXPECT_THAT(list.notes, ElementsAre(testing::HasSubstr("rare letters")));
  EXPECT_TRUE(words::Dictionary::Build(list).ok());
}

TEST(Languages, AScriptWithTooManyLettersIsRefused) {
  std::u32string text;
  for (char32_t i = 0; i < 200; ++i) text += {U'\u4E00' + i, U'\n'};
  EXPECT_THAT(ParseWordList(base::Encode(text)),
              FailsWith(Code::kFailedPrecondition, "200 different letters"));
}

TEST(Languages, DebiansListsLoad) {
  for (const auto& [name, word] :
       {std::pair("american-english", "éclair"), std::pair("ngerman", "straße"),
        std::pair("french", "garçon"), std::pair("spanish", "niño")}) {
    const WordFile list = Must(ReadWordList(absl::StrCat("/usr/share/dict/", name)));
    EXPECT_EQ(list.layout, "lines");
    EXPECT_GT(list.words.size(), 70'000) << name;
    const words::Dictionary dictionary = Must(words::Dictionary::Build(list));
    const words::Word letters = Must(dictionary.alphabet().ReadLetters(word));
    EXPECT_TRUE(dictionary.words(static_cast<int>(letters.size())).Find(letters).has_value())
        << word;
  }
}

}  // namespace
}  // namespace hangman::word_files
