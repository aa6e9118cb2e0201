
#include <csignal>
#include <filesystem>
#include <map>
#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "tests/support/browser.h"
#include "tests/support/programs.h"
#include "tests/support/terminal.h"

namespace hangman::commands {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Challenge : public ProgramTest {
 protected:
  void Set(const std::string& words, const std::string& flags = "") {
    const json set = JsonOf("set --words " + scratch_.Write("words.csv", words) + flags);
    code_ = set["challenge"];
    key_ = set["key"];
  }
  std::string PlayAs(const std::string& name) const {
    return absl::StrCat("play --challenge ", code_, " --name '", name, "'");
  }

  std::string code_;
  std::string key_;
};

TEST_F(Challenge, GivesEachNameItsOwnGamesAndGoesOnWhereItLeftOff) {
  Set("word,clue\nMonday,The first school day\nice cream,A cold treat\n");
  const std::vector<json> begun = JsonLines(PlayAs("Ada  Byron"), "z\n/clue\n");
  EXPECT_THAT(begun[2]["clue"], testing::AnyOf("The first school day", "A cold treat"));
  EXPECT_EQ(JsonOf(PlayAs("Bob"))["misses_left"], 6);
  const std::vector<json> rest =
      JsonLines(PlayAs("ada byron"), "/word monday\n/word ice cream\n/word monday\n");
  EXPECT_EQ(rest[0]["game"], begun[0]["game"]);
  EXPECT_EQ(rest.back()["words_to_come"], 0);
  EXPECT_THAT(Hangman(PlayAs("ADA BYRON")).out,
              AllOf(HasSubstr("played every word"), Not(HasSubstr("onday"))));

  const json players = JsonOf("results " + key_)["players"];
  ASSERT_EQ(players.size(), 2);
  EXPECT_EQ(players[0]["name"], "Ada Byron");
  EXPECT_EQ(players[0]["games"][1]["word"], "Monday");
  EXPECT_EQ(players[0]["games"][1]["status"], "won");
  EXPECT_EQ(
      players[0]["games"][0]["misses"].get<int>() + players[0]["games"][1]["misses"].get<int>(), 1);
  EXPECT_EQ(players[1]["games"][0]["status"], "playing");
}

TEST_F(Challenge, ThePlayersCodeOpensNeitherTheResultsNorTheRecord) {
  Set("cat\n");
  ExpectRefusal("results " + code_, 2, "not with the players' code");
  ExpectRefusal("results " + key_.substr(0, 10) + std::string(32, '0'), 1,
                "no challenge has that key");
  ExpectRefusal("play --game challenge:" + key_.substr(0, 9), 1, "no game has the id");
  ExpectRefusal("play --name Ada --challenge 12345", 2, "nine digits");
}

TEST_F(Challenge, HasStatedLimits) {
  std::string many;
  for (char first = 'a'; first <= 'z'; ++first) {
    absl::StrAppend(&many, std::string(1, first), "at\n", std::string(1, first), "og\n",
                    std::string(1, first), "in\n", std::string(1, first), "up\n");
  }
  ExpectRefusal("set --words " + scratch_.Write("many.txt", many), 2, "1 to 100 words, not 104");
  scratch_.Write("es.txt", "niño\n");
  ExpectRefusal(
      "set --words " + scratch_.Path("es.txt") + " --dictionary " + scratch_.Path("es.txt"), 2,
      "own words");
  ExpectRefusal("set --days 401 --words " + scratch_.Write("cat.txt", "cat\n"), 2, "1 to 400 days");
  Set("cat\n");
  ExpectRefusal(PlayAs(std::string(41, 'n')), 2, "1 to 40 characters");
  ExpectRefusal(PlayAs("\u00A0"), 2, "1 to 40 characters");
  ExpectRefusal(PlayAs("a\x1b[2J"), 2, "control codes");
  ExpectRefusal("play --challenge " + code_, 2, "--name");
}

TEST_F(Challenge, ANameStaysTextInTheCsvAndInARealBrowser) {
  Set("cat\ndog\n");
  const std::string script = "<script>document.title=1</script>";
  for (const std::string& name : {script, std::string("=1+1,\"x\""), std::string("<b id=x>&amp;")})
    JsonLines(PlayAs(name), "/word cat\n/resign\n");
  EXPECT_THAT(
      Hangman("results --csv " + key_).out,
      AllOf(HasSubstr("player,found,finished,cat,dog\n"), HasSubstr("\"'=1+1,\"\"x\"\"\",")));

  const std::string page = scratch_.Path("page.html");
  EXPECT_THAT(Hangman("results " + key_ + " --html " + page).out, HasSubstr("hardest first"));
  EXPECT_THAT(
      OpenInBrowser(page),
      AllOf(HasSubstr("<title>Challenge " + code_),
            HasSubstr("<th scope=\"row\">&lt;script&gt;document.title=1&lt;/script&gt;</th>"),
            HasSubstr("&lt;b id=x&gt;&amp;amp;"), Not(HasSubstr("<script")), Not(HasSubstr("<b ")),
            HasSubstr("<td class=\"lost\">X</td>")));
}

TEST_F(Challenge, RecordsWhatAClassPlayedThoughTheChooserIsKilled) {
  const Arguments listen = {"--listen", ReservedAddress()};
  auto chooser = std::make_unique<ServiceProcess>("chooser", scratch_, listen);
  environment_.push_back("HANGMAN_CHOOSER=" + chooser->address());
  Set("cat\ndog\ntree\nhouse\nzebra\n");
  std::string moves;
  for (int i = 0; i < 10; ++i) moves += "e\na\nt\no\nr\ns\nd\ng\nc\nh\nu\nz\nb\n";
  std::map<std::string, std::unique_ptr<Process>> players;
  for (char name = 'a'; name < 'g'; ++name)
    players[{name}] = std::make_unique<Process>(Command(PlayAs({name}) + " --json", moves));
  WaitUntil("one has begun", [&] { return !players["a"]->out().empty(); });
  chooser->Signal(SIGKILL);
  chooser.reset();
  chooser = std::make_unique<ServiceProcess>("chooser", scratch_, listen);

  std::map<std::string, std::string> seen;
  for (const auto& [name, process] : players) {
    seen[name] = process->Wait().out;
    seen[name] += Hangman(PlayAs(name) + " --json", moves).out;
  }
  const json results = JsonOf("results " + key_)["players"];
  ASSERT_EQ(results.size(), players.size());
  for (const json& player : results) {
    ASSERT_EQ(player["games"].size(), 5);
    EXPECT_THAT(player["games"].dump(), Not(HasSubstr("playing")));
    for (const absl::string_view text :
         absl::StrSplit(seen[player["name"]], '\n', absl::SkipEmpty())) {
      const json line = json::parse(text);
      if (line["status"] == "playing") continue;
      EXPECT_THAT(player["games"],
                  testing::Contains(json({{"word", line["word"]},
                                          {"status", line["status"]},
                                          {"misses", 6 - line["misses_left"].get<int>()}})));
    }
  }
}

TEST_F(Challenge, InAnotherLanguageNeedsNoListAndSaysThatItHasNoHints) {
  const std::string file = scratch_.Write("es.txt", "niño\n");
  EXPECT_THAT(Hangman("set --words " + file).out, AllOf(HasSubstr("ñóú"), HasSubstr("no hints")));
  Set("gato\n", " --locale es");
  EXPECT_THAT(Hangman(PlayAs("Ada") + " --guide", "ñ\n/hint\n/word gato\n").out,
              AllOf(HasSubstr("no \"ñ\""), HasSubstr("no word list"), HasSubstr("You found")));
  ExpectRefusal("review", 1, "no word list");
}

TEST_F(Challenge, GoesOnAfterItsListHasChangedOrGone) {
  const std::string list = " --dictionary " + scratch_.Write("all.txt", "cat\ncot\n");
  Set("cut\n", list);
  JsonLines(PlayAs("Ada") + list, "c\n");
  scratch_.Write("all.txt", "cat\ncot\ncow\n");
  EXPECT_THAT(Hangman(PlayAs("Ada") + list, "/hint\n").out, HasSubstr("3 words"));
  std::filesystem::remove(scratch_.Path("all.txt"));
  EXPECT_EQ(JsonOf("play --resume")["pattern"], "c--");
  EXPECT_EQ(JsonOf(PlayAs("Ada") + list)["pattern"], "c--");
  EXPECT_EQ(JsonOf("results " + key_ + list)["players"].size(), 1);
}

TEST_F(Challenge, ItsKeyIsSavedPrivatelyAndListedUntilItIsDeleted) {
  EXPECT_THAT(Hangman("results").out, HasSubstr("no challenge"));
  Set("cat\ndog\n");
  JsonLines(PlayAs("Ada"), "/resign\n");
  EXPECT_EQ(JsonOf("results")["challenges"][0]["key"], key_);
  EXPECT_THAT(Hangman("results").out,
              AllOf(HasSubstr("words.csv, 2 words"), HasSubstr("hangman results " + key_)));
  using std::filesystem::perms;
  const auto open_to_others = [](const std::filesystem::path& path) {
    return (std::filesystem::status(path).permissions() & ~perms::owner_all) != perms::none;
  };
  EXPECT_FALSE(open_to_others(scratch_.Path("client")));
  for (const auto& file : std::filesystem::recursive_directory_iterator(scratch_.Path("client")))
    EXPECT_FALSE(open_to_others(file)) << file;

  ExpectRefusal("results --delete", 2, "give the challenge's key");
  EXPECT_EQ(JsonOf("results --delete " + key_)["deleted"], true);
  EXPECT_EQ(JsonOf("results")["challenges"], json::array());
  ExpectRefusal(PlayAs("Ada"), 1, "no challenge has that code");
}

TEST_F(Challenge, ASavedKeyOfVersionOneIsListedAndADamagedOneIsNamed) {
  std::filesystem::create_directories(scratch_.Path("client/challenges"));
  scratch_.Write("client/challenges/a.json",
                 ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/challenge-key-v1.json"));
  scratch_.Write("client/challenges/b.json", "{");
  const Finished run = Hangman("results");
  EXPECT_THAT(run.out, AllOf(HasSubstr("week-3.csv, 1 word"), HasSubstr(" --chooser @127.0.0.1:")));
  EXPECT_THAT(run.err, HasSubstr("b.json\": damaged"));
}

TEST_F(Challenge, TheDefaultStateFolderIsMadePrivateButAChosenOneIsLeftAlone) {
  using std::filesystem::perms;
  for (const char* folder : {"client", "hangman"}) {
    std::filesystem::create_directories(scratch_.Path(folder));
    std::filesystem::permissions(scratch_.Path(folder), perms::all);
  }
  Launch launch = Command("play --json");
  Process(launch).Wait();
  launch.environment = {"XDG_STATE_HOME=" + scratch_.Path("")};
  Process(launch).Wait();
  EXPECT_EQ(std::filesystem::status(scratch_.Path("client")).permissions(), perms::all);
  EXPECT_EQ(std::filesystem::status(scratch_.Path("hangman")).permissions(), perms::owner_all);
}

TEST_F(Challenge, ItsSetterRemovesReleasesAndCloses) {
  Set("cat\n");
  JsonOf(PlayAs("Rude"));
  JsonLines(PlayAs("Ada") + " --secret hers", "z\n");
  ExpectRefusal(PlayAs("Ada"), 1, "--secret");
  ExpectRefusal("results --remove Nobody " + key_, 1, "no player has the name");
  const json players = JsonOf("results --remove rude " + key_)["players"];
  ASSERT_EQ(players.size(), 1);
  EXPECT_EQ(players[0]["claimed"], true);
  EXPECT_THAT(Hangman("results " + key_).out, HasSubstr("Names with a secret: Ada\n"));
  JsonOf("results --release ada " + key_);
  EXPECT_EQ(JsonOf(PlayAs("Ada"))["guessed"], "z");
  EXPECT_EQ(JsonOf("results --close " + key_)["closed"], true);
  ExpectRefusal(PlayAs("Ada"), 1, "closed");
  EXPECT_EQ(JsonOf("results --reopen " + key_)["closed"], false);
}

TEST_F(Challenge, ADamagedGameIsOneMarkedCell) {
  const RedisProcess redis;
  const ServiceProcess chooser("chooser", scratch_, {"--store", redis.url()});
  environment_.push_back("HANGMAN_CHOOSER=" + chooser.address());
  Set("cat\n");
  JsonLines(PlayAs("Ada"), "/word cat\n");
  redis.Ask({"HSET", "hangman:game:" + JsonOf(PlayAs("Bob"))["game"].get<std::string>(), "record",
             "junk"});
  EXPECT_EQ(JsonOf("results " + key_)["players"][1]["games"][0]["status"], "damaged");
  EXPECT_THAT(Hangman("results --csv " + key_).out, HasSubstr("Ada,1,1,0\nBob,0,0,!\n"));
}

TEST_F(Challenge, ItsPageReplacesAnEarlierOneAndNothingElse) {
  Set("cat\n");
  const std::string page = scratch_.Path("page.html");
  JsonOf("results " + key_ + " --html " + page);
  JsonOf(PlayAs("Ada"));
  JsonOf("results " + key_ + " --html " + page);
  EXPECT_THAT(ReadFile(page), HasSubstr("Ada"));
  ExpectRefusal("results " + key_ + " --html " + scratch_.Write("mine.html", "<p>"), 1,
                "no earlier report");
}

TEST_F(Challenge, OnASharedAccountResumeAsksWhoIsPlaying) {
  Set("cat\n");
  JsonLines(PlayAs("Ada") + " --secret hers", "z\n");
  JsonLines(PlayAs("Bob"), "x\n");
  Terminal terminal(Command("play --resume --plain"));
  terminal.Expect("Who is playing? ");
  terminal.Type("ada\n");
  terminal.Expect("has a secret");
  terminal.Type("hers\n");
  terminal.Expect("Guessed:     z");
  EXPECT_THAT(terminal.output(), Not(HasSubstr("hers")));
  EXPECT_EQ(JsonOf("play --resume --name bob")["guessed"], "x");
  ExpectRefusal("play --resume --name Cy", 1, "has no game here");
}

TEST_F(Challenge, ResumeReachesAnOrdinaryGameBehindAClosedOne) {
  JsonLines("play", "q\n");
  Set("cat\n");
  JsonLines(PlayAs("Mary  Ann"), "z\n");
  EXPECT_EQ(JsonOf("play --resume --name 'mary ann'")["guessed"], "z");
  JsonOf("results --close " + key_);
  Terminal terminal(Command("play --resume --plain"));
  terminal.Expect("Who is playing? ");
  terminal.Type("\n");
  terminal.Expect("is closed");
  terminal.Expect("Guessed:     q");
}

TEST_F(Challenge, SaysWhenASecretProtectsNothing) {
  Set("cat\n");
  EXPECT_THAT(Hangman(PlayAs("Ada") + " --secret hers").err, Not(HasSubstr("anyone")));
  ExpectRefusal(PlayAs("Ada") + " --secret his", 1, "another secret");
  JsonOf(PlayAs("Bob"));
  EXPECT_THAT(Hangman(PlayAs("Bob") + " --secret his").err, HasSubstr("anyone can still play"));
}

TEST_F(Challenge, AForgottenKeyIsNotListedButStillWorks) {
  Set("cat\n");
  JsonOf("results --forget " + key_);
  EXPECT_EQ(JsonOf("results")["challenges"], json::array());
  EXPECT_EQ(JsonOf("results " + key_)["challenge"], code_);
}

TEST_F(Challenge, GoesWithABackupFromSqliteToRedis) {
  Set("cat\ndog\n");
  JsonLines(PlayAs("Ada"), "/resign\nz\n");
  const json before = JsonOf("results " + key_);
  const RedisProcess redis;
  const std::string backup = scratch_.Path("backup.sqlite");
  for (const Arguments& arguments :
       {Arguments{"--backup", backup}, Arguments{"--store", redis.url(), "--restore", backup}}) {
    Launch launch = Command("");
    launch.command = {HANGMAN_BIN_DIR "/hangman-chooser"};
    launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
    ASSERT_EQ(Process(launch).Wait().status, 0);
  }
  const ServiceProcess chooser("chooser", scratch_, {"--store", redis.url()});
  environment_.push_back("HANGMAN_CHOOSER=" + chooser.address());
  EXPECT_EQ(JsonOf("results " + key_), before);
  EXPECT_EQ(JsonOf(PlayAs("Ada"))["guessed"], "z");
  EXPECT_EQ(JsonOf(PlayAs("Bob"))["guessed"], "");
}

}  // namespace

}  // namespace hangman::commands
