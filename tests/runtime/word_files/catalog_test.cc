#include "runtime/word_files/catalog.h"

#include <gmock/gmock.h>

#include "runtime/word_files/reader.h"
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

}  // namespace

}  // namespace hangman::word_files
