#include "tests/support/redis.h"

#include <unistd.h>

#include <atomic>
#include <stdexcept>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace hangman {
namespace {

std::string HostOf(const std::string& address) { return address.substr(0, address.find(':')); }
std::string PortOf(const std::string& address) { return address.substr(address.find(':') + 1); }

}  // namespace

std::string ReservedAddress() {
  // The host is this process's own, and the ports are below those that the system hands out.
  static std::atomic<int> port = 21000;
  const pid_t pid = getpid();
  return absl::StrCat("127.", 64 + (pid >> 16), ".", (pid >> 8) & 255, ".", pid & 255, ":", port++);
}

void RedisProcess::Start() {
  process_ = std::make_unique<Process>(
      Launch{.command = {"redis-server", "--bind", HostOf(address_), "--port", PortOf(address_),
                         "--requirepass", kPassword, "--dir", data_.Path(""), "--save", "",
                         "--appendonly", "yes", "--appendfsync", "always"}});
  WaitUntil("Redis answers", [&] {
    if (!process_->Running()) throw std::runtime_error(process_->out() + process_->err());
    return Ask({"PING"}) == "PONG";
  });
}

void RedisProcess::MoveTo(const std::string& address) {
  Ask({"CONFIG", "SET", "port", PortOf(address)});
  address_ = address;
}

std::string RedisProcess::Ask(std::vector<std::string> command, const std::string& input) const {
  command.insert(command.begin(), {"redis-cli", "-h", HostOf(address_), "-p", PortOf(address_)});
  const Finished run = Process({.command = command,
                                .input = input,
                                .environment = {std::string("REDISCLI_AUTH=") + kPassword}})
                           .Wait();
  return std::string(absl::StripTrailingAsciiWhitespace(run.out));
}

}  // namespace hangman
