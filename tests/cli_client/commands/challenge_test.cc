
#include <csignal>
#include <map>
#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "tests/support/browser.h"
#include "tests/support/programs.h"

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
  ExpectRefusal("set --words " + scratch_.Write("es.txt", "niño\n"), 2,
                "\"niño\" has a letter that");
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
