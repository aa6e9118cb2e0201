#include "runtime/rpc/outages.h"

#include <algorithm>
#include <array>
#include <optional>

#include "absl/strings/match.h"
#include "absl/time/clock.h"
#include "engine/base/error.h"

namespace hangman::rpc {
namespace {

struct Cause {
  std::array<absl::string_view, 5> signs;  // In the words of several versions of gRPC.
  absl::string_view text;
  base::Reason reason = base::Reason::kUnreachable;
};

constexpr std::array<Cause, 8> kCauses = {{
    {{"Cancelling all calls"}, "it is stopping"},
    {{"DNS resolution failed", "errors resolving"}, "no host has that name; check its spelling"},
    {{"Connection refused"},
     "nothing listens there; start the service, or check the address",
     base::Reason::kNothingListens},
    {{"not in peer certificate", "Hostname Verification"},
     "its certificate is for another name; use that name in the address"},
    {{"andshake failed", "andshake read failed"}, "TLS failed", base::Reason::kTlsFailed},
    {{"Socket closed", "Connection reset", "Broken pipe", "End of TCP stream"},
     "it hung up",
     base::Reason::kHungUp},
    {{"http1.x", "HTTP/2", "SETTINGS frame"},
     "what listens there does not speak gRPC; check the port"},
    {{"failed to connect", "backends failing", "eepalive", "ping timeout"},
     "it does not answer; check the address, and that no firewall is in the way"},
}};

}  // namespace

bool AwaitReconnection(grpc::Channel& channel, absl::Duration time) {
  if (channel.GetState(/*try_to_connect=*/false) != GRPC_CHANNEL_TRANSIENT_FAILURE) return false;
  channel.WaitForConnected(absl::ToChronoTime(absl::Now() + time));
  return true;
}

grpc::Status CallWithRetries(grpc::Channel& channel, absl::Duration time,
                             absl::FunctionRef<grpc::Status()> call) {
  constexpr absl::Duration kPause = absl::Milliseconds(100);
  std::optional<absl::Time> give_up;
  if (const absl::Time start = absl::Now(); AwaitReconnection(channel)) give_up = start + time;
  while (true) {
    grpc::Status status = call();
    if (status.error_code() != grpc::UNAVAILABLE) return status;
    give_up = give_up.value_or(absl::Now() + time);
    if (absl::Now() + kPause >= *give_up) return status;
    absl::SleepFor(kPause);
    AwaitReconnection(channel, *give_up - absl::Now());
  }
}

absl::Status ExplainOutage(const absl::Status& status) {
  const absl::string_view message = status.message();
  // The stores of earlier releases give no reason.
  const bool is_the_stores =
      absl::StartsWith(message, "Redis: ") || absl::StartsWith(message, "SQLite: ");
  if (!absl::IsUnavailable(status) || is_the_stores ||
      !base::ErrorDetails::Of(status).reason.empty())
    return status;
  const auto shows = [&](absl::string_view sign) {
    return !sign.empty() && absl::StrContains(message, sign);
  };
  for (const auto& [signs, text, reason] : kCauses) {
    if (std::ranges::any_of(signs, shows)) return base::Error(reason, text);
  }
  return base::Error(base::Reason::kUnreachable, message);
}

}  // namespace hangman::rpc
