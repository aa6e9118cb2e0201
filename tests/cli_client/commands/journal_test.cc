#include <csignal>

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;

class Journals : public ProgramTest {
 protected:
  // Without their timings.
  static std::vector<json> Games(const std::string& path) {
    std::vector<json> games;
    for (const absl::string_view line : absl::StrSplit(ReadFile(path), '\n', absl::SkipEmpty())) {
      games.push_back(json::parse(line));
      games.back().erase("latency");
    }
    return games;
  }

  static json Totals(json report) {
    for (json& pairing : report["pairings"]) pairing.erase("latency");
    return report;
  }

  std::string path_ = scratch_.Path("run.jsonl");
  std::string match_ =
      "match --chooser random evil --guesser frequency coverage --dictionary example --games 5";
  std::string journaled_ = match_ + " --journal " + path_;
};

TEST_F(Journals, HoldTheSameGamesAtAnyConcurrencyInOneProcessOrThree) {
  const std::string match =
      "match --chooser hard mystery --guesser perfect --games 60 --length 9-12 "
      "--dictionary common --seed 4 --journal ";
  JsonOf(match + path_);
  const std::vector<json> games = Games(path_);
  EXPECT_EQ(games.size(), 121);
  JsonOf(match + scratch_.Path("one") + " --concurrency 1");
  EXPECT_EQ(Games(scratch_.Path("one")), games);

  const ServiceProcess chooser("chooser", scratch_);
  const ServiceProcess guesser("guesser", scratch_);
  environment_ = {"HANGMAN_CHOOSER=" + chooser.address(), "HANGMAN_GUESSER=" + guesser.address()};
  JsonOf(match + scratch_.Path("three") + " --concurrency 20");
  EXPECT_EQ(Games(scratch_.Path("three")), games);
}

TEST_F(Journals, ResumeFromWhereverTheyWereTorn) {
  const json totals = Totals(JsonOf(journaled_ + " --seed 2"));
  const std::string whole = ReadFile(path_);
  const std::vector<json> games = Games(path_);
  const size_t header = whole.find('\n') + 1;
  for (const size_t size : {size_t{0}, size_t{5}, header - 1, header, header + 9, whole.size() / 2,
                            whole.size() - 1, whole.size()}) {
    scratch_.Write("run.jsonl", whole.substr(0, size));
    // Once the header is whole, it has the seed.
    EXPECT_EQ(Totals(JsonOf(journaled_ + " --resume" + (size < header ? " --seed 2" : ""))),
              totals);
    EXPECT_EQ(Games(path_), games) << size;
  }
}

TEST_F(Journals, ResumeAfterAKillButNotBesideARunningMatch) {
  const std::string match = "match --guesser coverage --dictionary common --games 6000 --seed 1";
  Process first(Command(match + " --concurrency 1 --journal " + path_));
  WaitUntil("some games are in", [&] { return ReadFile(path_).size() > 5000; });
  first.Signal(SIGSTOP);
  ExpectRefusal(match + " --resume --journal " + path_, 1, "another match is writing");
  first.Signal(SIGKILL);
  ASSERT_EQ(first.Wait().status, 128 + SIGKILL);
  EXPECT_EQ(Totals(JsonOf(match + " --resume --journal " + path_)), Totals(JsonOf(match)));
}

TEST_F(Journals, AreLeftAsTheyAreByEveryRefusal) {
  JsonOf(journaled_ + " --seed 2");
  const std::string whole = ReadFile(path_);
  const auto expect_refusal = [&](const std::string& content, const std::string& flags, int status,
                                  const std::string& message) {
    scratch_.Write("run.jsonl", content);
    ExpectRefusal(journaled_ + flags, status, message);
    EXPECT_EQ(ReadFile(path_), content);
  };
  const std::string torn = whole + "{\"ga";
  expect_refusal(torn, "", 1, "--resume");
  expect_refusal(torn, " --resume --seed 3", 2, "seed is 2, and now it would be 3");
  expect_refusal(torn, " --resume --misses 5", 2, "misses is 6");
  expect_refusal(torn, " --resume --guesser hunter", 2, "guessers is");
  expect_refusal(torn, " --resume --dictionary common", 2, "fingerprint is");
  expect_refusal("my notes", " --resume", 1, "not a journal");
  // Its lines have no checksums, which would catch these changes first.
  const std::string released = ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/journal-v1.jsonl");
  expect_refusal(absl::StrReplaceAll(released, {{"\"version\":1", "\"version\":2"}}), " --resume",
                 1, "newer");
  expect_refusal(absl::StrReplaceAll(whole, {{"\"game\":3,", "?"}}), " --resume", 1, "line 4");
  expect_refusal(absl::StrReplaceAll(released, {{"\"index\":3,", "\"index\":4,"}}), " --resume", 1,
                 "out of order");
}

TEST_F(Journals, AnOutageThatTheFirstReleaseCalledAForfeitIsPlayedAgain) {
  const std::vector<std::string> lines =
      absl::StrSplit(ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/journal-v1.jsonl"), '\n');
  json outage = json::parse(lines[2]);
  outage.erase("word");
  outage.update({{"ending", "lost_connection"},
                 {"loser", "guesser"},
                 {"pattern", "----"},
                 {"guessed", ""},
                 {"misses", 0},
                 {"reason", "the guesser at 127.0.0.1:50052 was unavailable for 10s"}});
  scratch_.Write("run.jsonl",
                 lines[0] + "\n" + lines[1] + "\n" + outage.dump() + "\n" + lines[3] + "\n");
  const json totals = Totals(JsonOf(match_ + " --seed 2"));
  EXPECT_EQ(Totals(JsonOf(journaled_ + " --resume")), totals);
  EXPECT_EQ(Totals(JsonOf(journaled_ + " --resume")), totals);
}

TEST_F(Journals, OneWithChecksumsAndPenaltiesOpens) {
  EXPECT_EQ(JsonOf("review 1 --journal " HANGMAN_SOURCE_DIR
                   "/tests/fixtures/journal-v1-checksums.jsonl")["word"],
            "cool");
}

TEST_F(Journals, OneOfFormatVersionOneResumesAndOpensInAReview) {
  scratch_.Write("run.jsonl", ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/journal-v1.jsonl"));
  EXPECT_EQ(Totals(JsonOf(journaled_ + " --resume")), Totals(JsonOf(match_ + " --seed 2")));

  const json review = JsonOf("review 11 --journal " + path_);
  EXPECT_EQ(review["chooser"], "evil");
  EXPECT_EQ(review["word"], "good");
  EXPECT_EQ(review["moves"][1]["candidates"], 3);
  EXPECT_EQ(review["moves"][1]["word_after"], "cool");
  EXPECT_THAT(Hangman("review --journal " + path_).out,
              HasSubstr("Game 20: evil against coverage"));
  ExpectRefusal("review 21 --journal " + path_, 1, "holds 20 games");
}

}  // namespace
}  // namespace hangman::commands
