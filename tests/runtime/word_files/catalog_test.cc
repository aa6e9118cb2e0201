#include "runtime/word_files/catalog.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "runtime/word_files/reader.h"
#include "tests/support/scratch.h"
#include "tests/support/status.h"

namespace hangman::word_files {
namespace {

TEST(Catalog, KeepsAListValidAfterItsNameIsTaken) {
  Catalog catalog;
  const auto add = [&](const char* text) {
    const auto list = Must(MakeDictionary("pets", Must(ParseWordList(text))));
    catalog.Add(list);
    return std::weak_ptr(list);
  };
  const auto first = add("cat");
  const auto second = add("dog");
  EXPECT_FALSE(first.expired());
  EXPECT_EQ(Must(catalog.Find("pets", "")), second.lock().get());
}

// NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs.
TEST(Catalog, TriesAgainToReadAListThatFailed) {
  const Scratch scratch;
  setenv("HANGMAN_DATA_DIR", scratch.Path("data").c_str(), /*replace=*/1);
  const Catalog catalog;
  EXPECT_FALSE(catalog.Find("example", "").ok());
  scratch.Write("data/example.txt", "cat\n");
  EXPECT_TRUE(catalog.Find("example", "").ok());
  unsetenv("HANGMAN_DATA_DIR");
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace

}  // namespace hangman::word_files
