// Serves one page over HTTP. The server in Debian 12's prometheus-cpp was built without IPv6.
#pragma once

#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "runtime/server/program/ports.h"

namespace hangman::server {

class PageServer {
 public:
  // `text` is called for each GET of `path`, on other threads, until this is destroyed.
  PageServer(Ports ports, std::string path, std::function<std::string()> text);

 private:
  void Serve(const std::stop_token& stop) const;
  void Answer(const system::Descriptor& client) const;

  const Ports ports_;
  const std::string path_;
  const std::function<std::string()> text_;
  std::vector<std::jthread> threads_;
};

}  // namespace hangman::server
