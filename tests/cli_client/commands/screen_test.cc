// Whole games on a pseudo-terminal.

#include <csignal>
#include <filesystem>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"
#include "tests/support/programs.h"
#include "tests/support/terminal.h"

namespace hangman::commands {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kScreenGame =
    "play --dictionary example --chooser evil --length 4 --misses 7 --show-count";

class OnATerminal : public ProgramTest {
 protected:
  OnATerminal() { environment_ = {"TERM=xterm-256color"}; }

  static std::string Shown(Terminal& terminal, const std::string& text, size_t columns = 80,
                           size_t rows = 24) {
    const Arguments lines = terminal.ExpectScreen(text);
    EXPECT_LE(lines.size(), rows);
    for (const std::string& line : lines) EXPECT_LE(base::Decode(line).size(), columns) << line;
    return absl::StrJoin(lines, "\n");
  }
};

TEST_F(OnATerminal, AGameIsWonByKeysAndAnotherLostByACommand) {
  Terminal terminal(Command(kScreenGame));
  EXPECT_THAT(Shown(terminal, "Press a letter"), AllOf(HasSubstr("_ _ _ _"), HasSubstr("7 of 7")));
  EXPECT_FALSE(terminal.IsRestored());
  terminal.Type("E\x1b[A\x1bOP\x1b[3~o");
  EXPECT_THAT(Shown(terminal, "\"o\" is in 2 places"),
              AllOf(HasSubstr("_ o o _"), HasSubstr("(e)"), HasSubstr("[o]"), HasSubstr("6 of 7"),
                    HasSubstr("Words left:  2")));
  terminal.Type("e");
  EXPECT_THAT(Shown(terminal, "guessed already"), HasSubstr("6 of 7"));
  terminal.Type("/help\r");
  Shown(terminal, "give up and see the word");
  terminal.Type("/hinz\x7ft\r");
  Shown(terminal, "% chance).");
  terminal.Type("/word good\r");
  Shown(terminal, "No, it is not \"good\"");
  terminal.Type("cl");
  EXPECT_THAT(Shown(terminal, "Play again?"), HasSubstr("Congratulations"));

  terminal.Type("y");
  Shown(terminal, "7 of 7");
  terminal.Type("/resign\r");
  EXPECT_THAT(Shown(terminal, "Play again?"), HasSubstr("You gave up. The word was \"ally\""));
  terminal.Type("r");
  terminal.Expect("The guesser lost against evil");
  terminal.Type("n");
  EXPECT_EQ(terminal.Wait(), 0);
  EXPECT_TRUE(terminal.IsRestored());
}

TEST_F(OnATerminal, KeysTypedJustAfterAGameDoNotAnswerTheMenu) {
  for (const bool plain : {false, true}) {
    Terminal terminal(Command(std::string(kScreenGame) + (plain ? " --plain" : "")));
    terminal.Expect(plain ? "Your guess: " : "Press a letter");
    terminal.Type(plain ? "e\no\nd\nc\nl\nn\ny" : "eodclnq");
    terminal.Expect("Play again?");
    terminal.Type(plain ? "r\n" : "r");
    terminal.Expect("The guesser won against evil");
  }
}

TEST_F(OnATerminal, OpponentsComeByDifficultyButKeepTheirNumbersForAScript) {
  Terminal terminal(Command("play"));
  for (const char* row : {"1  familiar", "2  random", "3  hard", "4  nash", "5  evil",
                          "6  lookahead", "7  perfect", "8  mystery", "Opponent ["})
    terminal.Expect(row);
  terminal.Type("5\n\n\n\n");
  Shown(terminal, "Level: hard. The computer cheats.");
  EXPECT_THAT(Hangman("play", "3\n\n\n\n").out, HasSubstr("You play against evil."));
}

TEST_F(OnATerminal, TheBareCommandTakesAGamesSettingsAndDealsAnEverydayDailyWord) {
  Terminal sized(Command("--length 3 --misses 9"));
  EXPECT_THAT(Shown(sized, "9 of 9"), AllOf(HasSubstr("_ _ _"), Not(HasSubstr("_ _ _ _"))));

  // It comes back to the day's game on that list.
  JsonLines("play --daily --dictionary everyday", "/resign\n");
  Terminal daily(Command("--daily"));
  Shown(daily, "played already");
}

TEST_F(OnATerminal, AReviewFitsTheScreenHoweverLongTheGameWas) {
  for (const char* chooser : {"evil", "random"}) {
    std::string moves;
    for (const char letter : std::string("zqxjvkwfybghmpdculnrtsoiae")) moves += {letter, '\n'};
    JsonLines(absl::StrCat("play --length 12 --misses 26 --seed 1 --chooser ", chooser), moves);
    const Arguments lines = absl::StrSplit(Hangman("review").out, '\n');
    EXPECT_EQ(lines.size(), 23);  // With the line that the prompt is on.
    for (const std::string& line : lines) EXPECT_LE(line.size(), 80) << line;
    EXPECT_THAT(lines[1], HasSubstr("At the start"));
    EXPECT_THAT(lines[21], HasSubstr("for every move and figure"));
  }
}

TEST_F(OnATerminal, TheShortHelpLeavesOutWhatAPlayerDoesNotNeed) {
  for (const char* asked : {"help", "--help", "help play", "play -h", "help hint", "help serve"}) {
    const Finished help = Hangman(asked);
    EXPECT_EQ(help.status, 0) << asked;
    EXPECT_THAT(help.out, AllOf(HasSubstr("Examples:"), HasSubstr("For every flag"),
                                Not(HasSubstr("--tls")), Not(HasSubstr("--search"))))
        << asked;
  }
  ExpectRefusal("help nonsense", 2, "nonsense");
  EXPECT_THAT(Hangman("help play").out, HasSubstr("--guide"));
  EXPECT_THAT(Hangman("play --help").out, AllOf(HasSubstr("--tls-ca"), HasSubstr("--search-work")));
}

TEST_F(OnATerminal, TheGuideHasMarksAndColourUnlessThatIsOff) {
  for (const bool colour : {true, false}) {
    if (!colour) environment_.emplace_back("NO_COLOR=1");
    Terminal terminal(Command(std::string(kScreenGame) + " --guide"));
    const Arguments lines = terminal.ExpectScreen("Press a letter");
    const auto row = std::ranges::find_if(
        lines, [](const std::string& line) { return line.find(" e   f ") != std::string::npos; });
    ASSERT_NE(row, lines.end());
    EXPECT_EQ(row[1].substr(row->find('e') - 1, 3), "+++");
    EXPECT_EQ(row[1].substr(row->find('j') - 1, 3), " - ");
    EXPECT_EQ(terminal.output().find("48;5;40m e ") != std::string::npos, colour);
    EXPECT_EQ(terminal.output().find("\x1b[0m") != std::string::npos, colour);
  }
}

TEST_F(OnATerminal, TheLongestWordInTheLargestAlphabetFitsAndSoDoesASmallScreen) {
  const std::string word = "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿāăąćĉċč";
  Terminal terminal(
      Command("play --chooser random --length 64 --misses 99 --show-count --guide "
              "--dictionary " +
              scratch_.Write("long.txt", word)));
  terminal.ExpectScreen("Press a letter");
  terminal.Type("č");
  EXPECT_THAT(Shown(terminal, "is in 1 place"),
              AllOf(HasSubstr("HANGMAN"), HasSubstr("[č]"), HasSubstr("_ č")));

  Terminal small(Command(kScreenGame));
  small.ExpectScreen("Press a letter");
  small.Resize(30, 14);
  EXPECT_THAT(Shown(small, "Press a letter to guess it,\n", 30, 14), HasSubstr("_ _ _ _"));
  small.Resize(1, 1);
  small.Type("eodcl");
  WaitUntil("the game is counted",
            [&] { return std::filesystem::exists(scratch_.Path("client/stats.jsonl")); });
  small.Type("n");
  EXPECT_EQ(small.Wait(), 0);
}

TEST_F(OnATerminal, CtrlCRestoresItAndSaysHowToGoOn) {
  Terminal terminal(Command(kScreenGame));
  terminal.ExpectScreen("Press a letter");
  terminal.Type("\x03");
  EXPECT_EQ(terminal.Wait(), 128 + SIGINT);
  EXPECT_TRUE(terminal.IsRestored());
  terminal.Expect("hangman play --game ");
}

TEST_F(OnATerminal, CtrlZRestoresItUntilTheGameGoesOn) {
  // This shell, unlike bash, leaves the terminal's modes as a job left them.
  Launch shell = Command("");
  shell.command = {"/bin/dash", "-i"};
  Terminal terminal(shell);
  terminal.Type("'" HANGMAN_BIN_DIR "/hangman' " + std::string(kScreenGame) + "\n");
  terminal.ExpectScreen("Press a letter");
  terminal.Type("\x1a");
  terminal.Expect("Stopped");
  EXPECT_TRUE(terminal.IsRestored());
  terminal.Type("fg; exit\n");
  terminal.ExpectScreen("Press a letter");
  EXPECT_FALSE(terminal.IsRestored());
  terminal.Type("e");
  terminal.ExpectScreen("6 of 7");
  terminal.Type("/quit\r");
  EXPECT_EQ(terminal.Wait(), 0);
  EXPECT_TRUE(terminal.IsRestored());
}

TEST_F(OnATerminal, AnErrorRestoresItAndALostServiceCanBeWaitedFor) {
  const std::string list = scratch_.Write("pets.txt", "cat\ndog\n");
  const Arguments listen = {"--listen", ReservedAddress()};
  auto chooser = std::make_unique<ServiceProcess>(
      "chooser", scratch_, Arguments{listen[0], listen[1], "--dictionary", "pets=" + list});
  Terminal terminal(
      Command("play --dictionary pets --length 3 --misses 6 --show-count "
              "--chooser evil@" +
              chooser->address()));
  terminal.ExpectScreen("Press a letter");
  chooser.reset();
  terminal.Type("a");
  Shown(terminal, "Try the same move again");

  chooser = std::make_unique<ServiceProcess>("chooser", scratch_, listen);
  terminal.Type("a");
  EXPECT_EQ(terminal.Wait(), 1);
  EXPECT_TRUE(terminal.IsRestored());
  terminal.Expect("\"pets\", has changed");
}

TEST_F(OnATerminal, PlainAndDumbOnesGetTheDialogue) {
  for (const bool dumb : {false, true}) {
    if (dumb) environment_ = {"TERM=dumb"};
    Terminal terminal(Command(std::string(kScreenGame) + (dumb ? " --guide" : " --plain")));
    terminal.Expect("Your guess: ");
    terminal.Type("/hint\n/resign\n");
    terminal.Expect("Play again?");
    terminal.Type("n\n");
    EXPECT_EQ(terminal.Wait(), 0);
    EXPECT_THAT(terminal.output(), AllOf(HasSubstr("% chance)."), Not(HasSubstr("\x1b"))));
  }
}

TEST_F(OnATerminal, AWordIsSetUnseenAndPlayedOnAnother) {
  Terminal setter(Command("set"));
  setter.Expect("not be shown");
  setter.Type("qu1z\n");
  setter.Expect("of these letters");
  setter.Expect("not be shown");
  setter.Type("Jazz-age\n");
  EXPECT_EQ(setter.Wait(), 0);
  EXPECT_TRUE(setter.IsRestored());
  EXPECT_THAT(setter.output(), Not(HasSubstr("azz")));

  Terminal player(Command(setter.output().substr(setter.output().find("play --game"), 44)));
  EXPECT_THAT(Shown(player, "a friend"), HasSubstr("_ _ _ _ - _ _ _"));
  EXPECT_THAT(player.output(), Not(HasSubstr("ommitment")));
  player.Type("/proof\r");
  Shown(player, "Commitment:");
  player.Type("jazge");
  EXPECT_THAT(Shown(player, "Play again?"),
              AllOf(HasSubstr("\"jazz-age\" with no misses"), HasSubstr("matches the commitment")));
}

TEST_F(OnATerminal, AnEasyLevelDealsFromEverydayAndABigWindowHasBigLetters) {
  Terminal terminal(Command("play --theme flower"));
  terminal.Expect("Opponent [random]");
  terminal.Type("\n");
  terminal.Expect("Category [any]");
  terminal.Type("Animals\n\n\n\n");
  EXPECT_THAT(Shown(terminal, "Press a letter"),
              AllOf(HasSubstr("animals"), HasSubstr("()(@)()"), Not(HasSubstr("HANGMAN")),
                    Not(HasSubstr("█"))));
  terminal.Type("/clue\r");
  Shown(terminal, "Clue: ");
  terminal.Resize(160, 45);
  EXPECT_THAT(Shown(terminal, "██████████", 160, 45), HasSubstr("Clue: "));
}

TEST_F(OnATerminal, TheDailyWordHasOneTryAndAResultToShare) {
  Terminal first(Command("play --daily --misses 1"));
  first.ExpectScreen("Press a letter");
  first.Type("/resign\r");
  EXPECT_THAT(Shown(first, "Play again?"),
              AllOf(HasSubstr("not found, 0/1 misses"), HasSubstr("next daily word comes in")));
  Terminal second(Command("play --daily --misses 26"));
  EXPECT_THAT(Shown(second, "Play again?"),
              AllOf(HasSubstr("played already"), HasSubstr("0/1 misses")));
}

TEST_F(OnATerminal, TicTacToeIsPlayedAndTrainedByKeys) {
  Terminal terminal(Command("tictactoe"));
  Shown(terminal, "knows 0 positions");
  terminal.Type("55");
  Shown(terminal, "that square is taken");
  terminal.Type("m7m3");
  EXPECT_THAT(Shown(terminal, "X wins"), HasSubstr("5 positions from 1 game"));
  terminal.Type("nt 50x");
  Shown(terminal, "from 1 game");
  terminal.Type("t 500\n");
  Shown(terminal, "from 501 games");
  terminal.Type("t\n");
  EXPECT_THAT(Shown(terminal, "from 20,501 games"), HasSubstr("+++"));
  terminal.Type("q");
  EXPECT_EQ(terminal.Wait(), 0);
  EXPECT_TRUE(terminal.IsRestored());
}

}  // namespace
}  // namespace hangman::commands
