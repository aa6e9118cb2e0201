#include "engine/words/offensive.h"

#include <gmock/gmock.h>

#include "tests/support/words.h"

namespace hangman::words {
namespace {

TEST(Offensive, CoversPluralsCapitalsAndPhrases) {
  for (const char* text : {"wop", "wops", "Negroes", "you WOP", "rag-head", "motherfucker",
                           "Negroid", "cums", "bitchier"})
    EXPECT_TRUE(IsOffensive(text)) << text;
  for (const char* text : {"", "spices", "raccoon", "snigger", "japan", "shiitake", "a  b"})
    EXPECT_FALSE(IsOffensive(text)) << text;
  EXPECT_EQ(Masked("you wop"), "you w**");
  EXPECT_EQ(Masked("wok"), "wok");
}

TEST(Offensive, IsNoWordOfTheClassroomsList) {
  for (const std::string& word : WordsIn(BundledList("common")))
    EXPECT_FALSE(IsOffensive(word)) << word;
}

}  // namespace
}  // namespace hangman::words
