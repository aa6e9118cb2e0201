#include "tests/support/programs.h"

#include <stdexcept>

#include "absl/strings/str_split.h"

namespace hangman {
namespace {

Launch ServiceLaunch(const std::string& role, const Scratch& state, const Arguments& arguments,
                     const Arguments& environment) {
  Launch launch = {.command = {HANGMAN_BIN_DIR "/hangman-" + role, "--listen", "127.0.0.1:0"},
                   .environment = environment};
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  launch.environment.push_back("HANGMAN_STATE_DIR=" + state.Path(role));
  return launch;
}

}  // namespace

std::string AddressAfter(const std::string& log, const std::string& words) {
  const Arguments parts = absl::StrSplit(log, words);
  if (parts.size() < 2 || !parts[1].ends_with('\n')) return "";
  return parts[1].substr(0, parts[1].find_first_of("\"\n"));
}

ServiceProcess::ServiceProcess(const std::string& role, const Scratch& state,
                               const Arguments& arguments, const Arguments& environment)
    : ServiceProcess(ServiceLaunch(role, state, arguments, environment)) {}

ServiceProcess::ServiceProcess(Launch launch) : Process(std::move(launch)) {
  WaitUntil("the service listens", [&] {
    if (!Running()) throw std::runtime_error(err());
    address_ = AddressAfter(err(), "listening on ");
    return !address_.empty();
  });
}

Launch ProgramTest::Command(const std::string& arguments, const std::string& input) const {
  Launch launch = {
      .command = {HANGMAN_BIN_DIR "/hangman", ""}, .input = input, .environment = environment_};
  bool quoted = false;
  for (const char c : arguments) {
    if (c == '\'') {
      quoted = !quoted;
    } else if (c == ' ' && !quoted) {
      launch.command.emplace_back();
    } else {
      launch.command.back() += c;
    }
  }
  std::erase(launch.command, "");
  launch.environment.push_back("HANGMAN_STATE_DIR=" + scratch_.Path("client"));
  return launch;
}

Finished ProgramTest::Hangman(const std::string& arguments, const std::string& input) const {
  return Process(Command(arguments, input)).Wait();
}

std::vector<json> ProgramTest::JsonLines(const std::string& arguments,
                                         const std::string& input) const {
  const Finished run = Hangman(arguments + " --json", input);
  EXPECT_EQ(run.status, 0) << arguments << ": " << run.err;
  std::vector<json> lines;
  for (const absl::string_view line : absl::StrSplit(run.out, '\n', absl::SkipEmpty())) {
    lines.push_back(json::parse(line));
  }
  return lines;
}

void ProgramTest::ExpectRefusal(const std::string& arguments, int status,
                                const std::string& message) const {
  const Finished run = Hangman(arguments);
  EXPECT_EQ(run.status, status) << arguments;
  EXPECT_EQ(run.out, "") << arguments;
  EXPECT_THAT(run.err, testing::HasSubstr(message)) << arguments;
}

}  // namespace hangman
