// Words that come from people: set, choose, spelling lists and files. And the player's record.

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using People = ProgramTest;

TEST_F(People, OnlyAnHonestChooserCommitsAndTheClientVerifiesIt) {
  const auto game = [&](const std::string& chooser) {
    return JsonLines("play --dictionary example --seed 1 --chooser " + chooser, "/resign\n");
  };
  const std::vector<json> honest = game("random");
  EXPECT_FALSE(honest[0].contains("salt"));
  EXPECT_EQ(honest[1]["verified"], true);
  const std::string sealed =
      honest[1]["salt"].get<std::string>() + ":" + honest[1]["word"].get<std::string>();
  EXPECT_EQ(Process({.command = {"sha256sum"}, .input = sealed}).Wait().out.substr(0, 64),
            honest[0]["commitment"].get<std::string>());
  EXPECT_NE(game("random")[0]["commitment"], honest[0]["commitment"]);
  for (const char* other : {"mystery", "evil"}) EXPECT_FALSE(game(other)[1].contains("commitment"));
}

TEST_F(People, ASetWordIsPlayedThroughAService) {
  const ServiceProcess chooser("chooser", scratch_);
  environment_ = {"HANGMAN_CHOOSER=" + chooser.address()};
  const json set = JsonLines("set --misses 2", "Rock ’n’ roll-up\n").at(0);
  EXPECT_THAT(set.dump(), Not(HasSubstr("roll")));
  const std::vector<json> lines =
      JsonLines("play --game " + set["game"].get<std::string>(), "r\n/word rock 'n' roll-up\n");
  EXPECT_EQ(lines.at(1)["shown"], "r___ '_' r___-__");
  EXPECT_EQ(lines.at(1)["pattern"], "r--- '-' r---\u2010--");
  EXPECT_EQ(lines.at(2)["word"], "rock 'n' roll-up");
  EXPECT_EQ(lines.at(2)["commitment"], set["commitment"]);

  EXPECT_THAT(Hangman("set", "cat\n").out, HasSubstr(" --chooser @" + chooser.address()));
  ExpectRefusal("set", 2, "no word was given");
  for (const char* bad : {"\n", "- -\n", "r2d2\n"}) EXPECT_EQ(Hangman("set", bad).status, 2) << bad;
}

TEST_F(People, TheDailyWordGoesByTheUtcDateAndCountsOnce) {
  const auto daily = [&](const char* zone) {
    environment_ = {std::string("TZ=") + zone};
    return JsonLines("play --daily", "/resign\n").at(1)["word"];
  };
  const absl::CivilDay day = absl::ToCivilDay(absl::Now(), absl::UTCTimeZone());
  const json east = daily("EAST-14");
  const json west = daily("WEST+12");
  if (absl::ToCivilDay(absl::Now(), absl::UTCTimeZone()) != day) GTEST_SKIP() << "it is midnight";
  EXPECT_EQ(east, west);
  EXPECT_EQ(JsonOf("stats")["opponents"][0]["opponent"], "daily");
  EXPECT_EQ(JsonOf("stats")["games"], 1);
  ExpectRefusal("play --daily --chooser evil", 2, "same word for everyone");
}

TEST_F(People, ASpellingListDealsEachEntryOnceAndEndsWithThoseMissed) {
  const std::string play =
      "play --misses 1 --words " + scratch_.Write("week.txt", "ice cream\nDon't\nx-ray\na\nquiz\n");
  const auto order = [&](int seed) {
    return JsonLines(play + " --seed " + std::to_string(seed), "w\nw\nw\nw\nw\nw\n")
        .back()["missed"];
  };
  EXPECT_THAT(order(1).get<Arguments>(),
              testing::UnorderedElementsAre("ice cream", "don't", "x-ray", "a", "quiz"));
  EXPECT_EQ(order(1), order(1));
  EXPECT_NE(order(1), order(2));

  std::string moves;
  for (const std::string word : order(1)) moves += word == "quiz" ? "w\n" : "/word " + word + "\n";
  EXPECT_THAT(Hangman(play + " --seed 1", moves).out,
              AllOf(HasSubstr("_ _ _   _ _ _ _ _"), HasSubstr("_ _ _ ' _"), HasSubstr("_ - _ _ _"),
                    HasSubstr("Word:        _ _ _ _  (4"),
                    testing::EndsWith("You found 4 of 5 words. Missed:\n  quiz\n")));
  EXPECT_THAT(
      Hangman(play, "/resign\n/quit\n").out,
      AllOf(HasSubstr("You found 0 of 1 word, and left 4. Missed:"), Not(HasSubstr("--game"))));
}

TEST_F(People, ASpellingListInAnotherAlphabetNeedsNoListOnTheService) {
  const ServiceProcess chooser("chooser", scratch_);
  const ServiceProcess guesser("guesser", scratch_);
  environment_ = {"HANGMAN_CHOOSER=" + chooser.address(), "HANGMAN_GUESSER=" + guesser.address()};
  const std::string play = "play --words '" + scratch_.Write("my week.txt", "кто-то\n") + "'";
  const Finished run = Hangman(play, "т\n/hint\n");
  EXPECT_THAT(run.out, AllOf(HasSubstr("_ т _ - т _"), HasSubstr("% chance).")));
  EXPECT_THAT(run.err, HasSubstr("played in this process"));
  const std::string id = JsonLines(play, "т\n").at(0)["game"];
  EXPECT_THAT(Hangman(play + " --game " + id, "к\nо\n").out, HasSubstr("\"кто-то\""));
}

TEST_F(People, ABareLetterRevealsItsAccentsOnlyIfAskedTo) {
  const std::string list = " --dictionary " + scratch_.Write("fr.txt", "élève\n");
  EXPECT_EQ(JsonLines("play" + list, "e\n").at(1)["pattern"], "----e");
  for (const std::string chooser : {"random", "evil"}) {
    const std::vector<json> lines =
        JsonLines(absl::StrCat("play --fold-accents --chooser ", chooser, list), "e\nÉ\nl\nv\n");
    EXPECT_EQ(lines.at(1)["pattern"], "é-è-e");
    EXPECT_TRUE(lines.at(2).contains("error"));
    EXPECT_EQ(lines.at(4)["word"], "élève");
  }
  EXPECT_EQ(JsonOf("review")["status"], "won");
  EXPECT_EQ(JsonOf("hint é-è-e --fold-accents" + list)["words"], json{"élève"});

  // A chooser that may be cheating shows an accent once every candidate has it.
  const std::string two = " --dictionary " + scratch_.Write("two.txt", "dé\nle\n");
  EXPECT_EQ(JsonLines("play --fold-accents --chooser evil" + two, "e\n").at(1)["pattern"], "-e");
}

TEST_F(People, BothFormsOfSigmaAreOneLetter) {
  const std::string play = "play --dictionary " + scratch_.Write("el.txt", "ΣΟΦΟΣ\n");
  for (const char* sigma : {"Σ\n", "σ\n", "ς\n"})
    EXPECT_EQ(JsonLines(play, sigma).at(1)["pattern"], "σ---ς");
}

TEST_F(People, WordsSaysWhereItMayHaveTakenHeadingsOrPairsForEntries) {
  const auto notes = [&](const char* text) {
    return JsonOf("words --spelling " + scratch_.Write("list.txt", text))["notes"].dump();
  };
  EXPECT_THAT(notes("Week one\nbecause\nfriend\nlittle\nWeek two\npeople\nschool\n"),
              HasSubstr("Week two"));
  EXPECT_THAT(notes("Monday\ncat\ndog\n\nTuesday\nfish\nbird\n"),
              AllOf(HasSubstr("Monday"), HasSubstr("Tuesday")));
  EXPECT_THAT(notes("because friend\nlittle people\nwhich where\n"), HasSubstr("--layout spaces"));
  EXPECT_EQ(notes("cat\nParis\ndog\nRome\nice cream\n"), "[]");
}

TEST_F(People, WordsTellsWhatWasUnderstood) {
  const std::string file =
      scratch_.Write("list.csv", "id,Word\r\n1,Otter\r\n2,zebra\r\n3,\x1b[2Jx\r\n4,emu\r\n");
  const json read = JsonOf("words " + file);
  EXPECT_EQ(read["words"], 3);
  EXPECT_EQ(read["skipped"], 1);
  EXPECT_EQ(read["alphabet"], "abcdefghijklmnopqrstuvwxyz");
  EXPECT_EQ(read["layout"], "table");
  EXPECT_EQ(Hangman("words --list " + file).out, "emu\notter\nzebra\n");
  EXPECT_THAT(Hangman("words " + file).out, AllOf(HasSubstr("\\u001b"), Not(HasSubstr("\x1b"))));

  const std::string old = scratch_.Write("ru.txt", "\xEA\xEE\xF2\n\xE4\xEE\xEC\n");
  EXPECT_THAT(Hangman("words " + old).out, HasSubstr("windows-1251 is a guess"));
  EXPECT_EQ(JsonOf("hint к-- --encoding windows-1251 --dictionary " + old)["candidates"], 1);
  EXPECT_EQ(
      JsonOf("hint I-I- --locale tr --dictionary " + scratch_.Write("tr.txt", "IŞIK\n"))["words"],
      json{"ışık"});
  ExpectRefusal("words " + old + " --layout sideways", 2, "lines");
  ExpectRefusal("words", 2, "name a file");
}

TEST_F(People, DebiansListsPlay) {
  for (const std::string name : {"american-english", "ngerman", "french", "spanish"}) {
    const json end = JsonLines("play --dictionary /usr/share/dict/" + name, "e\n/resign\n").at(2);
    EXPECT_EQ(end["verified"], true) << name;
  }
}

TEST_F(People, ChooseExplainsAnImpossibleAnswerAndUndoesAWrongOne) {
  const std::string out =
      Hangman("choose --dictionary example --guesser frequency",
              "four\n4\n/undo\n5\n-x--\n--\n1\nundo\nno\n-oo-\n2\n1\nc o o l\n\n")
          .out;
  size_t from = 0;
  for (const char* part :
       {"not a number", "I guess \"e\"", "no answer to undo", "from 1 to 4",
        "changes other letters", "no pattern of 4", "\"e\" is taken back", "I guess \"o\"",
        "place 2 is \"o\" already", "Your word is \"cool\"", "1 miss"}) {
    from = out.find(part, from);
    ASSERT_NE(from, std::string::npos) << part << " in:\n" << out;
  }
}

TEST_F(People, ChooseGoesOnWithoutACandidateAndChecksTheWinnersWord) {
  const std::string choose = "choose --guesser perfect --dictionary example --length 3 --misses 2";
  EXPECT_THAT(
      Hangman(choose, "\n\nzzz\n").out,
      AllOf(HasSubstr("so I turn to ngram"), HasSubstr("You win"), HasSubstr("Well played")));
  const std::string first = JsonLines(choose).at(0)["letter"];
  EXPECT_THAT(Hangman(choose, "\n\nz" + first + "z\n").out,
              HasSubstr("in place 2, but you said nowhere"));
}

TEST_F(People, StatsCountWinsStreaksAndMissesByOpponent) {
  EXPECT_THAT(Hangman("stats").out, HasSubstr("not finished a game"));
  const std::string evil = "play --dictionary example --chooser evil";
  const std::string id = JsonLines(evil, "e\no\nd\nc\nl\n").at(0)["game"];
  JsonLines(evil, "e\no\nd\nc\nl\n");
  JsonLines("play --dictionary example", "/resign\n");
  JsonLines(evil, "e\n");
  JsonLines("play --game " + id);
  const json stats = JsonOf("stats");
  EXPECT_EQ(stats["games"], 3);
  EXPECT_EQ(stats["streak"], 0);
  EXPECT_EQ(stats["opponents"][0], json::parse(R"({"opponent": "evil", "games": 2, "wins": 2,
      "losses": 0, "streak": 2, "best_streak": 2, "mean_misses": 2, "wins_by_misses": [0, 0, 2]})"));
  EXPECT_THAT(Hangman("stats").out, testing::ContainsRegex("evil +2 +2 +2 +2 +2.0 +100.0%  ####"));
}

TEST_F(People, StatsOfFormatVersionOneOpenAndOutlastATornLine) {
  scratch_.Write(
      "client/stats.jsonl",
      ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/stats-v1.jsonl") + R"({"version":1,)");
  JsonLines("play --dictionary example", "/resign\n");
  const Finished run = Hangman("stats --json");
  EXPECT_THAT(run.err, HasSubstr("left out 1 line"));
  EXPECT_EQ(json::parse(run.out)["games"], 3);
  EXPECT_EQ(json::parse(run.out)["wins"], 1);
}

}  // namespace
}  // namespace hangman::commands
