#include "runtime/server/program/server.h"

#include <grpc/grpc.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/security/credentials.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/security/tls_credentials_options.h>
#include <grpcpp/server_builder.h>

#include <chrono>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "grpc/health/v1/health.grpc.pb.h"
#include "runtime/http/ports.h"
#include "runtime/rpc/in_process_server.h"
#include "runtime/server/call_guard.h"
#include "runtime/server/program/process.h"

namespace hangman::server {
namespace {

namespace experimental = grpc::experimental;

// Each running call has a thread. The spare ones let CallGuard refuse a call by name, before gRPC
// does in words of its own.
constexpr int kMaxThreads = 2 * kMaxCalls;

constexpr int kMaxMessageBytes = 4 << 20;

// A client looks a name up again only when it must reconnect, and so finds new replicas. Calls
// under way are not cut off.
constexpr int kConnectionAgeMilliseconds = 60'000;

// Frees the streams of a client that has vanished.
constexpr int kServerPingMilliseconds = 60'000;

// Reflection's handler is gRPC's own, so its calls are ended from outside.
class ReflectionGuard final : public experimental::ServerInterceptorFactoryInterface {
 public:
  explicit ReflectionGuard(std::string token) : token_(std::move(token)) {}

  experimental::Interceptor* CreateServerInterceptor(experimental::ServerRpcInfo* call) override {
    const bool reflects =
        call->method() != nullptr && absl::StartsWith(call->method(), "/grpc.reflection.");
    return reflects ? new Check(*call->server_context(), token_) : nullptr;
  }

 private:
  class Check final : public experimental::Interceptor {
   public:
    Check(grpc::ServerContextBase& context, const std::string& token)
        : context_(context), token_(token) {}

    void Intercept(experimental::InterceptorBatchMethods* batch) override {
      if (batch->QueryInterceptionHookPoint(
              experimental::InterceptionHookPoints::POST_RECV_INITIAL_METADATA)) {
        if (const absl::Status status = CheckToken(context_, token_); !status.ok()) {
          grpc_call_cancel_with_status(context_.c_call(), GRPC_STATUS_UNAUTHENTICATED,
                                       std::string(status.message()).c_str(), nullptr);
        }
      }
      batch->Proceed();
    }

   private:
    grpc::ServerContextBase& context_;
    const std::string& token_;
  };

  const std::string token_;
};

absl::StatusOr<std::shared_ptr<grpc::ServerCredentials>> CredentialsFor(
    const system::KeyPair& tls) {
  if (tls.empty()) return grpc::InsecureServerCredentials();
  RETURN_IF_ERROR(tls.Check());
  grpc::SslServerCredentialsOptions options;
  options.pem_key_cert_pairs.push_back({tls.key, tls.certificate});
  return grpc::SslServerCredentials(options);
}

// A health check may reach the port by a name that is not in the server's certificate. It sends
// no secret, so it need not know who answers.
std::shared_ptr<grpc::ChannelCredentials> TrustingAnyone(const std::string& certificate) {
  experimental::TlsChannelCredentialsOptions options;
  options.set_certificate_provider(
      std::make_shared<experimental::StaticDataCertificateProvider>(certificate));
  options.watch_root_certs();
  options.set_verify_server_certs(false);
  options.set_check_call_host(false);
  options.set_certificate_verifier(std::make_shared<experimental::NoOpCertificateVerifier>());
  return experimental::TlsCredentials(options);
}

}  // namespace

absl::StatusOr<ListeningServer> Listen(const rpc::Address& address, grpc::Service& service,
                                       const ServerSecurity& security) {
  ASSIGN_OR_RETURN(const auto credentials, CredentialsFor(security.tls));
  // gRPC is content if it gets any one of the host's addresses, and its wildcards cover IPv4 and
  // IPv6.
  if (const absl::Status free =
          http::OpenPorts(
              {.host = address.is_wildcard() ? "[::]" : address.host, .port = address.port})
              .status();
      !free.ok())
    return CannotListen(address, free.message());

  grpc::EnableDefaultHealthCheckService(true);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();

  ListeningServer listening = {.address = address};
  grpc::ServerBuilder builder;
  // By default a second server would share the port in silence.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS,
                             rpc::kKeepaliveMilliseconds / 2);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, kServerPingMilliseconds);
  builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_MS, kConnectionAgeMilliseconds);
  builder.SetMaxReceiveMessageSize(kMaxMessageBytes);
  builder.SetResourceQuota(grpc::ResourceQuota().SetMaxThreads(kMaxThreads));
  builder.SetSyncServerOption(grpc::ServerBuilder::MAX_POLLERS, rpc::kMaxIdleThreads);
  if (!security.token.empty()) {
    std::vector<std::unique_ptr<experimental::ServerInterceptorFactoryInterface>> guards;
    guards.push_back(std::make_unique<ReflectionGuard>(security.token));
    builder.experimental().SetInterceptorCreators(std::move(guards));
  }
  builder.AddListeningPort(address.ToString(), credentials, &listening.address.port);
  builder.RegisterService(&service);
  listening.server = builder.BuildAndStart();
  if (listening.server == nullptr)
    return CannotListen(address, "the port is in use, or the address is not available here");
  return listening;
}

absl::Status CheckHealth(rpc::Address address, const std::string& certificate) {
  if (address.is_wildcard()) address.host = "localhost";
  const auto channel = grpc::CreateCustomChannel(
      "dns:///" + address.ToString(),
      certificate.empty() ? grpc::InsecureChannelCredentials() : TrustingAnyone(certificate),
      rpc::ChannelArgumentsFor(rpc::Pings::kNever));
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + std::chrono::seconds(3));
  grpc::health::v1::HealthCheckResponse response;
  const grpc::Status status =
      grpc::health::v1::Health::NewStub(channel)->Check(&context, {}, &response);
  if (response.status() == grpc::health::v1::HealthCheckResponse::SERVING) return absl::OkStatus();
  return absl::UnavailableError(absl::StrCat(
      "the service at ", address.ToString(), " is not serving: ",
      status.ok() ? "its store fails, or it is stopping; see its log" : status.error_message()));
}

}  // namespace hangman::server
