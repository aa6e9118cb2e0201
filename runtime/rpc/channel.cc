#include "runtime/rpc/channel.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"

namespace hangman::rpc {
namespace {

// CallWithRetries repeats the other calls. Of the streams, only Train is not safe to repeat.
constexpr const char* kServiceConfig = R"({
  "loadBalancingConfig": [{"round_robin": {}}],
  "methodConfig": [{
    "name": [{"service": "hangman.v1.ChooserService", "method": "StreamDictionary"},
             {"service": "hangman.v1.GuesserService", "method": "StreamDictionary"},
             {"service": "hangman.v1.GuesserService", "method": "Solve"},
             {"service": "hangman.v1.GuesserService", "method": "ExportLearner"}],
    "retryPolicy": {
      "maxAttempts": 5,
      "initialBackoff": "0.1s",
      "maxBackoff": "0.2s",
      "backoffMultiplier": 2,
      "retryableStatusCodes": ["UNAVAILABLE"]
    }
  }]
})";

// gRPC's own call credentials refuse to work without TLS, even on loopback.
class TokenBearer final : public grpc::experimental::ClientInterceptorFactoryInterface {
 public:
  explicit TokenBearer(const std::string& token) : header_("Bearer " + token) {}

  grpc::experimental::Interceptor* CreateClientInterceptor(
      grpc::experimental::ClientRpcInfo* /*call*/) override {
    return new AddHeader(header_);
  }

 private:
  struct AddHeader final : grpc::experimental::Interceptor {
    explicit AddHeader(std::string value) : header(std::move(value)) {}

    void Intercept(grpc::experimental::InterceptorBatchMethods* batch) override {
      if (batch->QueryInterceptionHookPoint(
              grpc::experimental::InterceptionHookPoints::PRE_SEND_INITIAL_METADATA)) {
        batch->GetSendInitialMetadata()->emplace("authorization", header);
      }
      batch->Proceed();
    }

    std::string header;
  };

  const std::string header_;
};

bool IsHost(absl::string_view host) {
  const bool bracketed = host.size() > 2 && host.front() == '[' && host.back() == ']';
  if (bracketed) host = host.substr(1, host.size() - 2);
  return !host.empty() && std::ranges::all_of(host, [&](char c) {
    return absl::ascii_isalnum(c) || c == '.' || c == '-' || c == '_' || (bracketed && c == ':');
  });
}

}  // namespace

absl::StatusOr<Address> Address::Parse(absl::string_view text) {
  const size_t colon = text.rfind(':');
  Address address = {.host = std::string(text.substr(0, colon))};
  if (colon == absl::string_view::npos || !IsHost(address.host) ||
      !absl::SimpleAtoi(text.substr(colon + 1), &address.port) || address.port < 0 ||
      address.port > 65535) {
    return absl::InvalidArgumentError(absl::StrCat(
        base::Quote(text), " is not an address; write HOST:PORT, such as 127.0.0.1:50051"));
  }
  return address;
}

std::string Address::ToString() const { return absl::StrCat(host, ":", port); }

grpc::ChannelArguments ChannelArgumentsFor(Pings pings) {
  grpc::ChannelArguments arguments;
  arguments.SetServiceConfigJSON(kServiceConfig);
  // gRPC would send even localhost through http_proxy.
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 500);
  // Despite its name, this is how long one attempt to connect may take.
  arguments.SetInt(GRPC_ARG_MIN_RECONNECT_BACKOFF_MS, 3000);
  arguments.SetInt(GRPC_ARG_DNS_MIN_TIME_BETWEEN_RESOLUTIONS_MS, 1000);
  if (pings == Pings::kDuringCalls) {
    arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, kKeepaliveMilliseconds);
    arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, kKeepaliveMilliseconds);
    arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  }
  return arguments;
}

std::shared_ptr<grpc::Channel> OpenChannel(const Address& address, Pings pings,
                                           const system::Credentials& credentials) {
  std::vector<std::unique_ptr<grpc::experimental::ClientInterceptorFactoryInterface>> bearers;
  if (!credentials.token.empty())
    bearers.push_back(std::make_unique<TokenBearer>(credentials.token));
  return grpc::experimental::CreateCustomChannelWithInterceptors(
      "dns:///" + address.ToString(),
      credentials.authorities.empty()
          ? grpc::InsecureChannelCredentials()
          : grpc::SslCredentials({.pem_root_certs = credentials.authorities}),
      ChannelArgumentsFor(pings), std::move(bearers));
}

}  // namespace hangman::rpc
