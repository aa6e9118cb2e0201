#include "runtime/server/program/page_server.h"

#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/time/clock.h"

namespace hangman::server {
namespace {

constexpr int kPageThreads = 2;
constexpr absl::Duration kRequestTime = absl::Seconds(1);
constexpr size_t kLongestRequest = 16 << 10;

}  // namespace

PageServer::PageServer(Ports ports, std::string path, std::function<std::string()> text)
    : ports_(std::move(ports)),
      path_(std::move(path)),
      text_(std::move(text)),
      threads_(kPageThreads) {
  for (std::jthread& thread : threads_)
    thread = std::jthread([this](const std::stop_token& stop) { Serve(stop); });
}

void PageServer::Serve(const std::stop_token& stop) const {
  std::vector<pollfd> watched;
  watched.reserve(ports_.sockets.size());
  for (const system::Descriptor& listener : ports_.sockets)
    watched.push_back({.fd = listener.number(), .events = POLLIN});
  while (!stop.stop_requested()) {
    if (poll(watched.data(), watched.size(), /*timeout=*/200) <= 0) continue;
    for (const pollfd& listener : watched) {
      const system::Descriptor client(accept4(listener.fd, nullptr, nullptr, SOCK_CLOEXEC));
      if (client.open()) Answer(client);
    }
  }
}

void PageServer::Answer(const system::Descriptor& client) const {
  const timeval wait = absl::ToTimeval(kRequestTime);
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(client.number(), SOL_SOCKET, option, &wait, sizeof wait);
  std::string request;
  for (const absl::Time deadline = absl::Now() + kRequestTime;
       !absl::StrContains(request, "\n\r\n") && !absl::StrContains(request, "\n\n");) {
    std::array<char, 2048> piece{};
    const ssize_t size = recv(client.number(), piece.data(), piece.size(), 0);
    if (size <= 0 || request.size() > kLongestRequest || absl::Now() > deadline) return;
    request.append(piece.data(), size);
  }
  const std::vector<std::string> words =
      absl::StrSplit(request, absl::MaxSplits(absl::ByAnyChar(" ?"), 2));
  const bool found = words.size() == 3 && words[0] == "GET" && words[1] == path_;
  const std::string body = found ? text_() : absl::StrCat("Only GET ", path_, " is served here.\n");
  client.Write(absl::StrCat("HTTP/1.1 ", found ? "200 OK" : "404 Not Found",
                            "\r\nContent-Type: text/plain; version=0.0.4; "
                            "charset=utf-8\r\nConnection: close\r\nContent-Length: ",
                            body.size(), "\r\n\r\n", body));
}

}  // namespace hangman::server
