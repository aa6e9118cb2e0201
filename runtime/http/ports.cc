#include "runtime/http/ports.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <memory>
#include <set>
#include <string>
#include <system_error>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace hangman::http {
namespace {

// Returns errno, or zero.
int OpenPort(const addrinfo& place, Ports& ports) {
  // The port is in the same place in both kinds of address.
  in_port_t& port = reinterpret_cast<sockaddr_in*>(place.ai_addr)->sin_port;
  port = htons(ports.number);
  system::Descriptor listener(
      socket(place.ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  if (!listener.open()) return errno;
  const int on = 1;
  setsockopt(listener.number(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  if (place.ai_family == AF_INET6)
    setsockopt(listener.number(), IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof on);
  socklen_t size = place.ai_addrlen;
  if (bind(listener.number(), place.ai_addr, size) != 0 ||
      listen(listener.number(), SOMAXCONN) != 0 ||
      getsockname(listener.number(), place.ai_addr, &size) != 0) {
    return errno;
  }
  ports.number = ntohs(port);
  ports.sockets.push_back(std::move(listener));
  return 0;
}

}  // namespace

absl::StatusOr<Ports> OpenPorts(const rpc::Address& address) {
  std::string host = address.host;
  std::erase_if(host, [](char c) { return c == '[' || c == ']'; });
  const addrinfo hints = {.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(host == "::" ? nullptr : host.c_str(), "0", &hints, &found) != 0)
    return absl::UnavailableError("no host has that name");
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);

  Ports ports = {.number = address.port};
  std::set<std::string> seen;  // A hosts file may list an address twice.
  for (const addrinfo* place = found; place != nullptr; place = place->ai_next) {
    if (!seen.emplace(reinterpret_cast<const char*>(place->ai_addr), place->ai_addrlen).second)
      continue;
    const int error = OpenPort(*place, ports);
    if (error == EADDRINUSE) {
      return absl::UnavailableError(
          absl::StrCat("the port is in use on IPv", place->ai_family == AF_INET6 ? 6 : 4));
    }
    if (error != 0 && error != EADDRNOTAVAIL && error != EAFNOSUPPORT)
      return absl::UnavailableError(std::generic_category().message(error));
  }
  if (ports.sockets.empty())
    return absl::UnavailableError("this machine does not have that address");
  return ports;
}

std::string NumericHost(const sockaddr& address) {
  std::array<char, NI_MAXHOST> host{};
  getnameinfo(&address, address.sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6),
              host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
  return host.data();
}

std::string OwnNetworkAddress() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return "";
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::string other;
  for (const ifaddrs* link = first; link != nullptr; link = link->ifa_next) {
    if (link->ifa_addr == nullptr || link->ifa_addr->sa_family != AF_INET ||
        (link->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
      continue;
    // Ethernet and Wi-Fi have such names, unlike the links of containers and VPNs.
    if (absl::StartsWith(link->ifa_name, "e") || absl::StartsWith(link->ifa_name, "wl"))
      return NumericHost(*link->ifa_addr);
    if (other.empty()) other = NumericHost(*link->ifa_addr);
  }
  return other;
}

}  // namespace hangman::http
