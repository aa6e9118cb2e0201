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

// A client pings this often during a call, to tell a long search from a dead service. Servers must
// allow at least that rate, or they hang up.
inline constexpr int kKeepaliveMilliseconds = 5000;

struct Address {
  static absl::StatusOr<Address> Parse(absl::string_view text);
  std::string ToString() const;

  std::string host;  // An IPv6 address keeps its brackets.
  int port = 0;
};

// A referee sends no pings: its time limit does the same job, and a bot's server may hang up on
// pings.
enum class Pings : uint8_t { kDuringCalls, kNever };

// Connects on first use, and spreads its calls over all the addresses of the host.
std::shared_ptr<grpc::Channel> OpenChannel(const Address& address,
                                           Pings pings = Pings::kDuringCalls,
                                           const system::Credentials& credentials = {});

// What OpenChannel sets.
grpc::ChannelArguments ChannelArgumentsFor(Pings pings);

}  // namespace hangman::rpc
