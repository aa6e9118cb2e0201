#include <csignal>

#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;

using SeparateServices = ProgramTest;

TEST_F(SeparateServices, GiveTheSameResultsAsTheEmbeddedOnes) {
  const std::string match =
      "match --chooser random evil --guesser coverage --games 1500 --seed 3 --dictionary common";
  const std::string hint = "hint -a--- --guessed e --dictionary common";
  const auto totals = [&] {
    json pairings = JsonOf(match)["pairings"];
    return json{pairings[0]["by_length"], pairings[1]["by_length"]};
  };
  const json embedded_totals = totals();
  const json embedded_hint = JsonOf(hint);

  const ServiceProcess chooser("chooser", scratch_);
  const ServiceProcess guesser("guesser", scratch_);
  environment_ = {"HANGMAN_CHOOSER=" + chooser.address(), "HANGMAN_GUESSER=" + guesser.address(),
                  "http_proxy=http://127.0.0.1:1"};
  EXPECT_EQ(totals(), embedded_totals);
  EXPECT_EQ(JsonOf(hint), embedded_hint);
}

TEST_F(SeparateServices, AGameOutlastsAKill) {
  std::string id;
  {
    const ServiceProcess chooser("chooser", scratch_);
    id = JsonLines("play --dictionary example --chooser evil@" + chooser.address(), "e\no\n")
             .at(0)["game"];
    EXPECT_THAT(chooser.err(), testing::Not(HasSubstr(id)));
  }
  const ServiceProcess chooser("chooser", scratch_);
  const std::vector<json> lines =
      JsonLines("play --game " + id + " --chooser @" + chooser.address(), "/resign\n");
  EXPECT_EQ(lines.at(0)["pattern"], "-oo-");
  EXPECT_EQ(lines.at(1)["word"], "cool");
}

TEST_F(SeparateServices, FindAFileByItsWordsOrExplainHowToGiveIt) {
  const std::string pets = scratch_.Write("pets.txt", "cat\ndog\n");
  const ServiceProcess chooser("chooser", scratch_, {"--dictionary", "pets=" + pets});
  const std::string match = "match --all-words --chooser random@" + chooser.address();

  const std::string same = scratch_.Write("same.txt", "DOG\r\nCat");
  const json pairing = JsonOf(match + " --dictionary " + same)["pairings"][0];
  EXPECT_EQ(pairing["chooser"], "random@" + chooser.address());
  EXPECT_EQ(pairing["games"], 2);
  // The embedded guesser is given the words that only the service has.
  EXPECT_EQ(JsonOf(match + " --dictionary pets")["pairings"][0]["guesser_wins"], 2);
  ExpectRefusal(match + " --dictionary " + scratch_.Write("other.txt", "rat\n"), 1,
                "--dictionary NAME=FILE");
}

TEST_F(SeparateServices, OfferTheReadableListsOfAFolder) {
  scratch_.Write("lists/week.1.txt", "cat\ncot\n");
  scratch_.Write("lists/empty.txt", "");
  scratch_.Write("lists/example.txt", "impostor\n");
  const ServiceProcess guesser("guesser", scratch_, {},
                               {"HANGMAN_DICTIONARY_DIR=" + scratch_.Path("lists")});
  EXPECT_THAT(guesser.err(), HasSubstr(R"(empty.txt\": it holds no words)"));
  environment_ = {"HANGMAN_GUESSER=" + guesser.address()};
  EXPECT_EQ(JsonOf("hint c-t --dictionary week-1")["candidates"], 2);
  EXPECT_EQ(JsonOf("hint ---- --dictionary example")["candidates"], 9);
}

TEST_F(SeparateServices, AreHealthyUntilTheyStopAndThenNamedInTheError) {
  ServiceProcess guesser("guesser", scratch_);
  const Launch probe = {.command = {HANGMAN_BIN_DIR "/hangman-guesser", "--check-health"},
                        .environment = {"HANGMAN_GUESSER_LISTEN=" + guesser.address()}};
  EXPECT_EQ(Process(probe).Wait().status, 0);
  ExpectRefusal("play --chooser @" + guesser.address(), 1, "another service");

  guesser.Signal(SIGTERM);
  EXPECT_EQ(guesser.Wait().status, 0);
  EXPECT_EQ(Process(probe).Wait().status, 1);
  ExpectRefusal("hint -- --guesser @" + guesser.address(), 1,
                "the guesser at " + guesser.address() + " is unavailable");
}

TEST_F(SeparateServices, AFrozenOneDoesNotHangTheClient) {
  ServiceProcess guesser("guesser", scratch_);
  guesser.Signal(SIGSTOP);
  ExpectRefusal("hint -- --guesser @" + guesser.address(), 1, guesser.address());
}

TEST_F(SeparateServices, StopWithAnErrorWhenTheyCannotStart) {
  const ServiceProcess running("guesser", scratch_);
  const auto expect_failure = [&](const char* flag, const std::string& value, int status,
                                  const std::string& message) {
    const Finished run = Process({.command = {HANGMAN_BIN_DIR "/hangman-chooser", flag, value},
                                  .environment = {"HANGMAN_STATE_DIR=" + scratch_.Path("state"),
                                                  "HANGMAN_CHOOSER_LISTEN=127.0.0.1:0"}})
                             .Wait();
    EXPECT_EQ(run.status, status) << value;
    EXPECT_THAT(run.err, HasSubstr(message));
  };
  expect_failure("--listen", running.address(), 1, running.address() + ": the port is in use");
  expect_failure("--listen", "50051", 2, "HOST:PORT");
  expect_failure("--dictionary", "words.txt", 2, "NAME=FILE");
  expect_failure("--dictionary", "mine=gone.txt", 1, "No such file");
  expect_failure("--store", "paper", 2, "sqlite:FILE");
}

}  // namespace
}  // namespace hangman::commands
