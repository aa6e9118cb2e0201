// Weights and entries, from a file to the players.
#include "absl/strings/str_cat.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Weights : public ProgramTest {
 protected:
  std::string cats_ = scratch_.Write("cats.csv", "word,weight,clue\nCat,900,It purrs\nhat,1,\n");
  std::string hats_ = scratch_.Write("hats.csv", "word,weight\ncat,1\nhat,900\n");
};

TEST_F(Weights, ShowInTheEntriesAndHaveAFingerprintOfTheirOwn) {
  EXPECT_EQ(Hangman("words --entries " + cats_).out,
            R"({"word":"cat","spelling":"Cat","weight":900,"clue":"It purrs","category":null})"
            "\n"
            R"({"word":"hat","spelling":"hat","weight":1,"clue":null,"category":null})"
            "\n");
  const json cats = JsonOf("words " + cats_);
  const json plain = JsonOf("words " + scratch_.Write("plain.txt", "cat\nhat\n"));
  EXPECT_EQ(cats["fingerprint"], plain["fingerprint"]);
  EXPECT_EQ(plain["weights_fingerprint"], nullptr);
  // From `printf 'cat\t900\nhat\t1\n' | sha256sum`.
  EXPECT_EQ(cats["weights_fingerprint"],
            "d1709b223e32e78561aed272340a14a2fdcd5232ce89100f800016fd0e450cd3");
}

TEST_F(Weights, AreNotMixedUpByAServiceThatHasTheSameWordsTwice) {
  const ServiceProcess guesser("guesser", scratch_,
                               {"--dictionary", "a=" + cats_, "--dictionary", "b=" + hats_});
  const std::string hint = "hint -at --guesser @" + guesser.address() + " --dictionary ";
  EXPECT_EQ(JsonOf(hint + cats_)["letter"], "c");
  EXPECT_EQ(JsonOf(hint + hats_)["letter"], "h");
}

TEST_F(Weights, MustAgreeOnlyForAStrategyThatUsesThem) {
  const ServiceProcess guesser("guesser", scratch_, {"--dictionary", "a=" + cats_});
  const std::string there = "@" + guesser.address() + " --dictionary " + hats_;
  for (const std::string command : {"hint -at", "match --games 2"}) {
    ExpectRefusal(absl::StrCat(command, " --guesser likely", there), 1, "other weights");
    EXPECT_EQ(Hangman(absl::StrCat(command, " --guesser coverage", there)).status, 0);
  }
}

TEST_F(Weights, ComeWithAListThatIsFetchedFromAChooser) {
  const ServiceProcess chooser("chooser", scratch_, {"--dictionary", "mine=" + hats_});
  EXPECT_THAT(
      Hangman("play --dictionary mine --length 3 --misses 6 --no-show-count --chooser familiar@" +
                  chooser.address(),
              "a\nt\n/hint\n")
          .out,
      HasSubstr("Guess \"h\""));
}

TEST_F(Weights, ThatHaveChangedStopAJournalFromResuming) {
  const std::string match =
      "match --games 2 --chooser familiar --journal " + scratch_.Path("j") + " --dictionary ";
  ASSERT_EQ(Hangman(match + cats_).status, 0);
  ExpectRefusal(match + hats_ + " --resume", 2, "chooser_weights_fingerprint");
}

TEST_F(Weights, LetChooseSayTheWord) {
  const std::string choose = "choose --length 3 --dictionary " + cats_;
  EXPECT_THAT(Hangman(choose, "2\nyes\n\n").out,
              AllOf(HasSubstr("Is your word \"cat\"?"), HasSubstr("I win, with 0 misses")));
  EXPECT_THAT(Hangman(choose, "2\nmaybe\nno\n/undo\n").out,
              AllOf(HasSubstr("not yes or no"), HasSubstr("Misses left: 5"),
                    HasSubstr("\"cat\" is taken back")));
  // A wrong word would lose the game.
  EXPECT_THAT(Hangman(choose + " --misses 1", "2\n").out, Not(HasSubstr("Is your word")));
}

using OffensiveWords = ProgramTest;

TEST_F(OffensiveWords, AreNeverVolunteered) {
  const std::string list = scratch_.Write("list.csv", "word,weight\nfaggot,900\n");
  const std::string on_list = " --dictionary " + list;
  for (const auto& [command, input] : std::vector<std::pair<std::string, std::string>>{
           {"play --chooser evil --length 6 --misses 2 --no-show-count" + on_list, "z\n/resign\n"},
           {"review" + on_list, ""},
           {"match --games 1 --misses 1 --guesser ngram" + on_list, ""},
           {"words " + list, ""},
           {"choose --length 6" + on_list, ""}}) {
    const Finished run = Hangman(command, input);
    EXPECT_EQ(run.status, 0) << command << run.err;
    EXPECT_THAT(run.out, Not(HasSubstr("faggot"))) << command;
  }
  // A program gets the game as it was.
  EXPECT_EQ(JsonOf("review" + on_list)["moves"][0]["word_after"], "faggot");
}

}  // namespace
}  // namespace hangman::commands
