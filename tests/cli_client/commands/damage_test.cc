// The client's files, and its input, damaged or without an end.

#include "tests/support/damage.h"

#include "absl/strings/str_split.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;

class DamagedFiles : public ProgramTest {
 protected:
  DamagedFiles() { JsonLines("play --dictionary example --chooser evil", "e\no\n/resign\n"); }

  // What a command prints, but for its times.
  static json Untimed(const std::string& output) {
    json report = json::parse(output);
    if (!report.contains("pairings")) return report;
    for (json& pairing : report["pairings"]) pairing.erase("latency");
    return report;
  }

  void ExpectTheSameOrAComplaint(const std::string& file, const std::string& command) const {
    const json right = Untimed(Hangman(command + " --json").out);
    int complaints = 0;
    for (const std::string& bytes : DamagedCopies(ReadFile(scratch_.Path(file)), 100)) {
      if (bytes.empty()) continue;
      scratch_.Write(file, bytes);
      const Finished run = Hangman(command + " --json");
      if (run.err.empty()) {
        EXPECT_EQ(Untimed(run.out), right) << bytes;
        continue;
      }
      ++complaints;
      EXPECT_THAT(run.err, testing::AnyOf(HasSubstr("damaged"), HasSubstr("not a journal")))
          << bytes;
      EXPECT_EQ(ReadFile(scratch_.Path(file)), bytes);
    }
    EXPECT_GT(complaints, 50);
  }

  std::string match_ =
      "match --dictionary example --games 3 --seed 1 --guesser frequency --resume --journal " +
      scratch_.Path("run.jsonl");
};

TEST_F(DamagedFiles, AJournalGivesTheRightTotalsOrARefusal) {
  ExpectTheSameOrAComplaint("run.jsonl", match_);
}

TEST_F(DamagedFiles, TheStatisticsAreRightOrSayWhatTheyLeftOut) {
  ExpectTheSameOrAComplaint("client/stats.jsonl", "stats");
}

TEST_F(DamagedFiles, TheLastGameIsTheRightOneOrIsRefused) {
  ExpectTheSameOrAComplaint("client/last-game.json", "review");
}

TEST_F(DamagedFiles, AnImpossibleGameIsRefusedEvenWithoutAChecksum) {
  const Arguments lines =
      absl::StrSplit(ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/journal-v1.jsonl"), '\n');
  for (const char* change :
       {R"({"misses": -40})", R"({"misses": 2})", R"({"ending": "out_of_misses"})",
        R"({"loser": "guesser"})", R"({"word": "good"})", R"({"guessed": "eocle"})",
        R"({"pattern": "coo"})", R"({"misses_needed": -1})",
        R"({"latency": {"chooser": [-4, 1, 1], "guesser": [4, 1, 1]}})"}) {
    json game = json::parse(lines[1]);
    game.update(json::parse(change));
    ExpectRefusal(
        "match --chooser random evil --guesser frequency coverage --dictionary example --games 5 "
        "--resume --journal " +
            scratch_.Write("old.jsonl", lines[0] + "\n" + game.dump() + "\n"),
        1, "line 2");
  }
}

TEST_F(DamagedFiles, NestingAndEndlessLinesAreRefusedByName) {
  JsonOf(match_);
  const std::string journal = ReadFile(scratch_.Path("run.jsonl"));
  const std::string nested = R"({"format":"hangman-journal","version":)" +
                             std::string(30'000, '[') + std::string(30'000, ']') + "}\n";
  const std::string endless(2 << 20, 'x');
  for (const auto& [line, cause] :
       {std::pair(nested, "nested more than 20"), {endless, "limit of 1 MB"}}) {
    scratch_.Write("run.jsonl", journal + line);
    ExpectRefusal(match_, 1, cause);
    scratch_.Write("client/last-game.json", line);
    ExpectRefusal("review", 1, "damaged");
  }
  scratch_.Write("run.jsonl", nested);
  ExpectRefusal(match_, 1, "nested");
  scratch_.Write("client/stats.jsonl", nested);
  EXPECT_THAT(Hangman("stats").err, HasSubstr("left out 1 line"));
  scratch_.Write("client/stats.jsonl", endless);
  ExpectRefusal("stats", 1, "limit of 1 MB");
  const Finished played = Hangman("play --json", endless);
  EXPECT_EQ(played.status, 1);
  EXPECT_THAT(played.err, HasSubstr("limit of 1 MB"));
}

TEST_F(DamagedFiles, ARelativeXdgStateHomeIsIgnored) {
  const Finished run =
      Process({.command = {HANGMAN_BIN_DIR "/hangman", "play", "--json"},
               .input = "/resign\n",
               .environment = {"XDG_STATE_HOME=state", "HOME=" + scratch_.Path("home")}})
          .Wait();
  EXPECT_THAT(ReadFile(scratch_.Path("home/.local/state/hangman/stats.jsonl")),
              HasSubstr("\"won\":false"))
      << run.err;
}

#ifndef __SANITIZE_ADDRESS__
TEST_F(DamagedFiles, RunningOutOfMemoryIsSaidSo) {
  std::string words;
  for (int i = 0; i < 4'000'000; ++i) {
    for (int rest = i; rest > 0; rest /= 26) words += static_cast<char>('a' + (rest % 26));
    words += '\n';
  }
  const Finished run = Process({.command = {"sh", "-c", R"(ulimit -d 60000; exec "$0" words "$1")",
                                            std::string(HANGMAN_BIN_DIR) + "/hangman",
                                            scratch_.Write("big.txt", words)}})
                           .Wait();
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("out of memory"));
}
#endif

}  // namespace
}  // namespace hangman::commands
