// The fixture of the tests that run other people's programs.
#pragma once

#include <string>

#include "tests/support/programs.h"
#include "tests/support/words.h"

namespace hangman::commands {

inline constexpr const char* kExamples = HANGMAN_SOURCE_DIR "/docs/examples/";

class Bots : public ProgramTest {
 protected:
  static std::string Scripted(const std::string& arguments) {
    return "'exec:/usr/bin/python3 \"" HANGMAN_SOURCE_DIR "/tests/fixtures/scripted_bot.py\" " +
           arguments + "'";
  }

  static std::string Java(const std::string& name) {
    return "'exec:java \"" + (kExamples + name) + ".java\"'";
  }

  // A few hundred real words.
  std::string SmallList() const {
    std::string text;
    for (int i = 0; const std::string& word : WordsIn(BundledList("common"))) {
      if (word.size() >= 3 && word.size() <= 4 && ++i % 6 == 0) text += word + "\n";
    }
    return scratch_.Write("small.txt", text);
  }

  json Checked(const std::string& arguments, int status) const {
    const Finished run = Hangman("check --json --dictionary " + SmallList() + " " + arguments);
    EXPECT_EQ(run.status, status) << run.out << run.err;
    return json::parse(run.out)["bots"];
  }

  // Expects that both games of a match end so, and returns the first.
  json ForfeitOf(const std::string& role, const std::string& fault,
                 const std::string& ending) const {
    const json pairing = JsonOf("match --dictionary example --games 2 --misses 26 --move-timeout " +
                                std::string(ending == "timeout" ? "1s" : "60s") + " --" + role +
                                " " + Scripted(role + " " + fault))["pairings"][0];
    EXPECT_EQ(pairing["endings"][ending], 2) << fault << ": " << pairing;
    EXPECT_EQ(pairing["forfeits"], 2);
    EXPECT_EQ(pairing[role + "_forfeits"], 2);
    EXPECT_EQ(pairing[role + "_wins"], 0);
    EXPECT_EQ(pairing["first_forfeits"][0]["loser"], role);
    return pairing["first_forfeits"][0];
  }
};

inline std::string Text(const json& value) { return value.get<std::string>(); }

}  // namespace hangman::commands
