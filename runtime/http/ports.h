// Listens on all of a host's addresses, or on none.
#pragma once

#include <sys/socket.h>

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "runtime/rpc/channel.h"
#include "runtime/system/descriptor.h"

namespace hangman::http {

struct Ports {
  std::vector<system::Descriptor> sockets;  // They do not block.
  int number = 0;                           // The one that was picked, if 0 was asked for.
};

// "[::]" means every address, IPv4 too. It passes over one that this machine lacks, such as ::1
// without IPv6, but not one whose port is taken.
absl::StatusOr<Ports> OpenPorts(const rpc::Address& address);

// The IP address in a socket's address, as text.
std::string NumericHost(const sockaddr& address);

// The IPv4 address by which other devices on the network are likeliest to reach this machine. Empty
// if it has none.
std::string OwnNetworkAddress();

}  // namespace hangman::http
