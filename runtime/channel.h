#pragma once

#include <grpcpp/channel.h>

#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman {

// A client pings this often during a call, to tell a long search from a dead service. Servers must
// allow at least that rate, or they hang up.
inline constexpr int kKeepaliveMilliseconds = 5000;

struct Address {
  static absl::StatusOr<Address> Parse(absl::string_view text);
  std::string ToString() const;

  std::string host;  // An IPv6 address keeps its brackets.
  int port = 0;
};

// A referee sends none: its clock does the same job, and a bot's server may hang up on pings.
enum class Pings : uint8_t { kDuringCalls, kNever };

// Connects on first use. Calls that find the service away are retried for a second or two.
std::shared_ptr<grpc::Channel> OpenChannel(const Address& address,
                                           Pings pings = Pings::kDuringCalls);

}  // namespace hangman
