// Drives the real programs.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/redis.h"
#include "tests/support/scratch.h"

namespace hangman {

using Arguments = std::vector<std::string>;
using nlohmann::json;

// The HOST:PORT that follows `words` in a log; empty if it is not there yet.
std::string AddressAfter(const std::string& log, const std::string& words);

// hangman-chooser or hangman-guesser on a free loopback port, ready for calls.
class ServiceProcess : public Process {
 public:
  ServiceProcess(const std::string& role, const Scratch& state, const Arguments& arguments = {},
                 const Arguments& environment = {});

  // Any other server that writes "listening on ADDRESS".
  explicit ServiceProcess(Launch launch);

  const std::string& address() const { return address_; }

 private:
  std::string address_;
};

// Each test has a state folder of its own.
class ProgramTest : public testing::Test {
 protected:
  // `arguments` are separated by spaces, except within single quotes.
  Launch Command(const std::string& arguments, const std::string& input = "") const;
  Finished Hangman(const std::string& arguments, const std::string& input = "") const;

  // Adds --json, and expects success.
  std::vector<json> JsonLines(const std::string& arguments, const std::string& input = "") const;
  json JsonOf(const std::string& arguments) const { return JsonLines(arguments).at(0); }

  // Expects that exit status, no output, and `message` among the errors.
  void ExpectRefusal(const std::string& arguments, int status, const std::string& message) const;

  Scratch scratch_;
  Arguments environment_;
};

}  // namespace hangman
