#include "runtime/rpc/channel.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "engine/base/threads.h"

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

// Calls go to the replicas of a service in turn, and each of them needs its share of the beats.
constexpr int kBeatsForEachPing = 5;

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

using CallCount = std::shared_ptr<std::atomic<int>>;

// Counts the calls that are under way.
class CallCounter final : public grpc::experimental::ClientInterceptorFactoryInterface {
 public:
  explicit CallCounter(CallCount calls) : calls_(std::move(calls)) {}

  grpc::experimental::Interceptor* CreateClientInterceptor(
      grpc::experimental::ClientRpcInfo* /*call*/) override {
    return new Counted(calls_);
  }

 private:
  struct Counted final : grpc::experimental::Interceptor {
    explicit Counted(CallCount count) : calls(std::move(count)) { ++*calls; }
    ~Counted() override { --*calls; }

    void Intercept(grpc::experimental::InterceptorBatchMethods* batch) override {
      batch->Proceed();
    }

    CallCount calls;
  };

  const CallCount calls_;
};

// By default a gRPC server hangs up after a few pings, unless it has answered some call between
// them. So while a call is under way, this keeps calling a method that no server has. gRPC itself
// refuses that, even if every thread of the service is busy, and the refusal counts as an answer.
class Heartbeat {
 public:
  Heartbeat(std::shared_ptr<grpc::Channel> channel, CallCount calls,
            std::chrono::milliseconds period)
      : channel_(std::move(channel)),
        calls_(std::move(calls)),
        period_(period),
        threads_(base::StartThreads(1, [this](const std::stop_token& stop, int) { Run(stop); })) {}

  grpc::Channel* channel() const { return channel_.get(); }

 private:
  void Run(const std::stop_token& stop) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!pause.wait_for(lock, stop, period_, [&] { return stop.stop_requested(); })) {
      if (*calls_ > 0) Beat(stop);
    }
  }

  void Beat(const std::stop_token& stop) const {
    grpc::CompletionQueue queue;
    grpc::ClientContext context;
    context.set_deadline(std::chrono::system_clock::now() + period_);
    const std::stop_callback cancel(stop, [&] { context.TryCancel(); });
    const grpc::Slice nothing;
    const auto call = grpc::GenericStub(channel_).PrepareUnaryCall(
        &context, "/hangman.Heartbeat/Beat", grpc::ByteBuffer(&nothing, 1), &queue);
    call->StartCall();
    grpc::ByteBuffer reply;
    grpc::Status refusal;
    call->Finish(&reply, &refusal, /*tag=*/&context);
    void* tag = nullptr;
    bool ok = false;
    queue.Next(&tag, &ok);
  }

  const std::shared_ptr<grpc::Channel> channel_;
  const CallCount calls_;
  const std::chrono::milliseconds period_;
  const std::vector<std::jthread> threads_;  // One. Last, so that it is joined first.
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

bool Address::is_loopback() const {
  return host.starts_with("127.") || host == "[::1]" || host == "localhost";
}

grpc::ChannelArguments ChannelArgumentsFor(Pings pings, int keepalive_milliseconds) {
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
    arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, keepalive_milliseconds);
    arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, kKeepaliveMilliseconds);
    arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  }
  return arguments;
}

std::shared_ptr<grpc::Channel> OpenChannel(const Address& address, Pings pings,
                                           const system::Credentials& credentials,
                                           int keepalive_milliseconds) {
  std::vector<std::unique_ptr<grpc::experimental::ClientInterceptorFactoryInterface>> interceptors;
  if (!credentials.token.empty())
    interceptors.push_back(std::make_unique<TokenBearer>(credentials.token));
  const auto calls = std::make_shared<std::atomic<int>>(0);
  if (pings == Pings::kDuringCalls) interceptors.push_back(std::make_unique<CallCounter>(calls));
  auto channel = grpc::experimental::CreateCustomChannelWithInterceptors(
      "dns:///" + address.ToString(),
      credentials.authorities.empty()
          ? grpc::InsecureChannelCredentials()
          : grpc::SslCredentials({.pem_root_certs = credentials.authorities}),
      ChannelArgumentsFor(pings, keepalive_milliseconds), std::move(interceptors));
  if (pings == Pings::kNever) return channel;
  const auto heartbeat = std::make_shared<Heartbeat>(
      std::move(channel), calls,
      std::chrono::milliseconds(keepalive_milliseconds / kBeatsForEachPing));
  return {heartbeat, heartbeat->channel()};
}

}  // namespace hangman::rpc
