#include "runtime/word_files/bundled.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "absl/strings/ascii.h"
#include "engine/words/offensive.h"
#include "runtime/word_files/list_image.h"
#include "tests/support/playing.h"
#include "tests/support/scratch.h"

namespace hangman::word_files {
namespace {

TEST(BundledLists, HaveTheWordsOfTheFirstRelease) {
  EXPECT_EQ(Must(LoadBundled("common"))->fingerprint,
            "dd535db45021562fd852cd8f5d56a7e093e87e84417f4e24361aa0f694a5f750");
  EXPECT_EQ(Must(LoadBundled("scrabble"))->fingerprint,
            "7553e86529dd5a8fa2c4415f95d4b1c7e30f7ae0bf958ade6a4de59072cd17ee");
}

TEST(BundledLists, EverydayKeepsItsWordsEachWithACategoryAndAClueThatDoesNotHoldIt) {
  const auto list = Must(LoadBundled("everyday"));
  EXPECT_EQ(list->fingerprint, "7dd9a3b06fbfc22a7659a3f2eb61d183f9c5b24df00f56b68cced73d49892fd9");
  EXPECT_GE(list->dictionary.categories().size(), 15);
  const WordFile file = Must(ReadBundled("everyday"));
  EXPECT_GE(file.words.size(), 1500);
  for (size_t i = 0; i < file.words.size(); ++i) {
    const words::Entry entry = words::EntryAt(file, i);
    EXPECT_FALSE(entry.category.empty() || entry.clue.empty() || words::IsOffensive(entry.word))
        << entry.word;
    EXPECT_THAT(absl::AsciiStrToLower(entry.clue), testing::Not(testing::HasSubstr(entry.word)));
  }
}

TEST(BundledLists, EnglishHasAllOfScrabbleAndGivesItWeights) {
  const WordFile english = Must(ReadBundled("english"));
  const WordFile scrabble = Must(ReadBundled("scrabble"));
  EXPECT_TRUE(std::ranges::includes(english.words, scrabble.words));
  const auto entry = [](const WordFile& list, const std::string& word) {
    return words::EntryAt(list, std::ranges::lower_bound(list.words, word) - list.words.begin());
  };
  for (const char* written : {"February", "London", "colour"})
    EXPECT_EQ(entry(english, absl::AsciiStrToLower(written)).written, written);
  EXPECT_GT(entry(scrabble, "house").weight, entry(scrabble, "douse").weight);
}

TEST(ListImage, HoldsTheListAndItsModelOrIsRefused) {
  const WordFile words = {{.words = {"walk", "walked", "wall"},
                           .weights = {3, 1, 2},
                           .texts = {{.written = "Walk", .clue = "Go on foot"}, {}, {}}}};
  const auto made = Must(MakeDictionary("mine", words));
  const Scratch scratch;
  const std::string image = MakeImage(*made);
  const auto loaded = Must(LoadImage("mine", scratch.Write("whole", image)));
  EXPECT_EQ(loaded->fingerprint, made->fingerprint);
  EXPECT_EQ(loaded->weights_fingerprint, made->weights_fingerprint);
  EXPECT_EQ(loaded->dictionary.EntryOf(4, 0).clue, "Go on foot");
  EXPECT_EQ(loaded->dictionary.EntryOf(4, 1).weight, 2);
  const auto chances = [](const NamedDictionary& list) {
    return list.model->Get(base::NeverCancelled)->Chances(At(list.dictionary, "wa----"));
  };
  EXPECT_EQ(chances(*loaded), chances(*made));

  for (const size_t size : {size_t{1}, size_t{100}, image.size() / 2, image.size() - 8}) {
    EXPECT_THAT(LoadImage("mine", scratch.Write("cut", image.substr(0, size))),
                FailsWith(Code::kFailedPrecondition, "is damaged"))
        << size;
  }
}

}  // namespace
}  // namespace hangman::word_files
