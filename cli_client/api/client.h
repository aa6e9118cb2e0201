// Calls to the two services, each with a deadline, and with errors that say who failed.
#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>

#include <memory>
#include <string>
#include <thread>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "engine/base/callbacks.h"
#include "engine/base/status_macros.h"
#include "hangman/v1/chooser.grpc.pb.h"
#include "hangman/v1/guesser.grpc.pb.h"
#include "runtime/rpc/outages.h"

namespace hangman::api {

// For a call that does no thinking, and for one that may. A service that dies during a long call
// is found out much sooner, by the channel's pings.
inline constexpr absl::Duration kQuickCall = absl::Seconds(8);
inline constexpr absl::Duration kLongCall = absl::Hours(1);

enum class Host : uint8_t {
  kThisProcess,
  kRemote,
  // A bot's own process. Its adapter keeps the time limit, so that it can say why the bot is
  // silent.
  kBot,
};

// What does not depend on which service is called.
class Connection {
 public:
  // Such as "the chooser at 127.0.0.1:50051".
  const std::string& label() const { return label_; }
  Host host() const { return host_; }
  const std::shared_ptr<grpc::Channel>& channel() const { return channel_; }

  // False if it is not by `deadline`.
  bool WaitUntilConnected(absl::Time deadline) const;

  // Makes a unary call with a time limit, and explains its failure.
  absl::Status Invoke(absl::Duration limit,
                      absl::FunctionRef<grpc::Status(grpc::ClientContext*)> call) const;

 protected:
  Connection(std::shared_ptr<grpc::Channel> channel, std::string label, Host host,
             absl::Duration retry_time)
      : channel_(std::move(channel)),
        label_(std::move(label)),
        host_(host),
        retry_time_(retry_time) {}

  void SetDeadline(grpc::ClientContext& context, absl::Duration limit) const;
  absl::Status Explain(const grpc::Status& status, absl::Duration limit) const;

  // Cancels the call once `cancelled` says so, until the thread is destroyed.
  static std::jthread Watch(grpc::ClientContext& context, const base::Cancelled& cancelled);

 private:
  std::shared_ptr<grpc::Channel> channel_;
  std::string label_;
  Host host_;
  absl::Duration retry_time_;
};

// Cheap to copy, and safe to call from any thread.
template <typename Service>
class Client : public Connection {
 public:
  using Stub = Service::Stub;

  Client(const std::shared_ptr<grpc::Channel>& channel, std::string label, Host host,
         absl::Duration retry_time = rpc::kRetryTime)
      : Connection(channel, std::move(label), host, retry_time), stub_(Service::NewStub(channel)) {}

  template <typename Request, typename Response>
  absl::StatusOr<Response> Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&,
                                                             Response*),
                                const Request& request, absl::Duration limit) const {
    Response response;
    RETURN_IF_ERROR(Call(method, request, limit, response));
    return response;
  }

  // The same, into a response that the caller made.
  template <typename Request, typename Response>
  absl::Status Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                    const Request& request, absl::Duration limit, Response& response) const {
    return Invoke(limit,
                  [&](auto* context) { return (*stub_.*method)(context, request, &response); });
  }

  // Passes each message of a stream to `take`.
  template <typename Request, typename Response, typename Take>
  absl::Status Stream(std::unique_ptr<grpc::ClientReader<Response>> (Stub::*method)(
                          grpc::ClientContext*, const Request&),
                      const Request& request, absl::Duration limit, Take take,
                      const base::Cancelled& cancelled = nullptr) const {
    grpc::ClientContext context;
    const std::jthread watcher = Watch(context, cancelled);
    if (host() == Host::kRemote) rpc::AwaitReconnection(*channel());
    SetDeadline(context, limit);
    const auto reader = (*stub_.*method)(&context, request);
    for (Response response; reader->Read(&response);) take(response);
    return Explain(reader->Finish(), limit);
  }

 private:
  std::shared_ptr<Stub> stub_;
};

using ChooserClient = Client<v1::ChooserService>;
using GuesserClient = Client<v1::GuesserService>;
using ChooserStub = ChooserClient::Stub;
using GuesserStub = GuesserClient::Stub;

}  // namespace hangman::api
