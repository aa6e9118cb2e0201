#include "engine/words/dictionary.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/playing.h"

namespace hangman::words {
namespace {

TEST(Alphabet, HasAToZOnlyForLatinLists) {
  const auto letters = [](const char* words) {
    const Dictionary dictionary = DictionaryOf(words);
    return dictionary.alphabet().Spell(dictionary.alphabet().all());
  };
  EXPECT_EQ(letters("bär fuß"), "abcdefghijklmnopqrstuvwxyzßä");
  EXPECT_EQ(letters("окно кот"), "кнот");
}

TEST(Dictionary, LooksUpAWordOfAnyLength) {
  const Dictionary dictionary = DictionaryOf("cat dog otter");
  const auto find = [&](const std::string& text) {
    return dictionary.Find(dictionary.alphabet().ReadLetters(text).value());
  };
  EXPECT_EQ(find("dog"), 1);
  EXPECT_EQ(find("otter"), 0);
  EXPECT_EQ(find("cow"), std::nullopt);
  EXPECT_EQ(find(""), std::nullopt);
  EXPECT_EQ(find(std::string(kMaxLength + 1, 'a')), std::nullopt);
}

TEST(Dictionary, PlaysWithSixtyFourLettersAndSixtyFourPlaces) {
  std::u32string letters;
  for (char32_t i = 0; i < kMaxLetters; ++i) letters.push_back(U'\u4E00' + i);
  const std::string forwards = base::Encode(letters);
  std::ranges::reverse(letters);
  const std::string backwards = base::Encode(letters);
  const Dictionary dictionary = DictionaryOf(Words{forwards, backwards});

  ChoosersGame game = NewGame(dictionary, "evil", kMaxLength, 1);
  EXPECT_EQ(Guess(game, "\u4E3F"), std::string(63, '-') + "\u4E3F");
  while (game.position().outcome() == rules::Outcome::kPlaying) {
    Guess(game, LetterIn(dictionary, "frequency", game.position()));
  }
  EXPECT_EQ(game.position().pattern(), forwards);

  EXPECT_THAT(Dictionary::Build(Words{forwards, "\u4E40"}),
              FailsWith(Code::kFailedPrecondition, "65 letters"));
}

}  // namespace

}  // namespace hangman::words
