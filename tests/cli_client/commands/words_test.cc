#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using WordsCommand = ProgramTest;

TEST_F(WordsCommand, ARefusalNamesTheFlagThatSettlesIt) {
  const auto expect = [&](const std::string& text, const std::string& advice) {
    ExpectRefusal("words " + scratch_.Write("list.txt", text), 1, advice);
  };
  expect("cat,Katze\ndog,Hund\n", "--layout table:1");
  expect("IŞIK\nkız\ndağ\n", "--locale tr");
  expect("за́мок\nдоро́га\n", "--fold-accents");
  expect("haus\nStraÃŸe\n", "--encoding UTF-8");
  expect("mp3\nice cream\nx-ray\n", "play --words");
}

}  // namespace

}  // namespace hangman::commands
