#include "runtime/server.h"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server_builder.h>

#include <chrono>

#include "absl/strings/str_cat.h"
#include "grpc/health/v1/health.grpc.pb.h"

namespace hangman {
namespace {

// Each running call has a thread. Calls beyond that get RESOURCE_EXHAUSTED.
constexpr int kMaxThreads = 1024;

}  // namespace

absl::StatusOr<ListeningServer> Listen(const Address& address, grpc::Service& service) {
  grpc::EnableDefaultHealthCheckService(true);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();

  ListeningServer listening = {.address = address};
  grpc::ServerBuilder builder;
  // By default a second server would share the port in silence.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS,
                             kKeepaliveMilliseconds / 2);
  builder.SetResourceQuota(grpc::ResourceQuota().SetMaxThreads(kMaxThreads));
  builder.AddListeningPort(address.ToString(), grpc::InsecureServerCredentials(),
                           &listening.address.port);
  builder.RegisterService(&service);
  listening.server = builder.BuildAndStart();
  if (listening.server == nullptr) {
    return absl::UnavailableError(absl::StrCat(
        "cannot listen on ", address.ToString(),
        ": the port is in use, or the address is not available here; give another with --listen"));
  }
  return listening;
}

absl::Status CheckHealth(Address address) {
  if (address.host == "0.0.0.0" || address.host == "[::]") address.host = "localhost";
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + std::chrono::seconds(3));
  grpc::health::v1::HealthCheckResponse response;
  const grpc::Status status =
      grpc::health::v1::Health::NewStub(OpenChannel(address))->Check(&context, {}, &response);
  if (response.status() == grpc::health::v1::HealthCheckResponse::SERVING) return absl::OkStatus();
  return absl::UnavailableError(absl::StrCat("the service at ", address.ToString(),
                                             " is not serving", status.ok() ? "" : ": ",
                                             status.error_message()));
}

}  // namespace hangman
