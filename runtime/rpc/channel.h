#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/support/channel_arguments.h>

#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/system/secrets.h"

namespace hangman::rpc {

// During a call, a client pings a server that has been silent for this long, to tell a long search
// from a dead service. Our services allow that rate.
inline constexpr int kKeepaliveMilliseconds = 5000;

struct Address {
  static absl::StatusOr<Address> Parse(absl::string_view text);
  std::string ToString() const;
  // Whether only this machine can reach it.
  bool is_loopback() const;
  // Whether it stands for all of this machine's addresses.
  bool is_wildcard() const { return host == "0.0.0.0" || host == "[::]"; }

  std::string host;  // An IPv6 address keeps its brackets.
  int port = 0;
};

// A referee sends no pings, since its time limit does the same job.
enum class Pings : uint8_t { kDuringCalls, kNever };

// Connects on first use, and spreads its calls over all the addresses of the host. With pings, it
// also makes small calls of its own during a long one, so that no server finds the pings too many.
std::shared_ptr<grpc::Channel> OpenChannel(const Address& address,
                                           Pings pings = Pings::kDuringCalls,
                                           const system::Credentials& credentials = {},
                                           int keepalive_milliseconds = kKeepaliveMilliseconds);

// What OpenChannel sets.
grpc::ChannelArguments ChannelArgumentsFor(Pings pings,
                                           int keepalive_milliseconds = kKeepaliveMilliseconds);

}  // namespace hangman::rpc
