#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/scratch.h"

namespace hangman {

// A loopback HOST:PORT that nothing else has or will take, for a server that must come back on it.
std::string ReservedAddress();

// A real redis-server, set up as under Compose. Its data lasts as long as this does.
class RedisProcess {
 public:
  static constexpr const char* kPassword = "s3cret/of:the@store";

  RedisProcess() { Start(); }

  void Start();
  void Kill() { process_.reset(); }
  void Signal(int signal) { process_->Signal(signal); }

  // Listens there from now on, and keeps its connections.
  void MoveTo(const std::string& address);

  std::string address() const { return address_; }
  std::string url() const { return "redis://:s3cret%2Fof:the@store@" + address_; }

  // What redis-cli prints for a command, without the last line end.
  std::string Ask(std::vector<std::string> command, const std::string& input = "") const;

 private:
  Scratch data_;
  std::string address_ = ReservedAddress();
  std::unique_ptr<Process> process_;
};

}  // namespace hangman
