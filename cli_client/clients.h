// Calls to the two services, each with a deadline, and with errors that say who failed.
#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "engine/status_macros.h"
#include "hangman/v1/chooser.grpc.pb.h"
#include "hangman/v1/guesser.grpc.pb.h"

namespace hangman {

// For a call that does no thinking, and for one that may. A service that dies during a long call
// is found out much sooner, by the channel's pings.
inline constexpr absl::Duration kQuickCall = absl::Seconds(8);
inline constexpr absl::Duration kLongCall = absl::Hours(1);

// What does not depend on which service is called.
class Connection {
 public:
  // Such as "the chooser at 127.0.0.1:50051".
  const std::string& label() const { return label_; }

 protected:
  explicit Connection(std::string label) : label_(std::move(label)) {}

  static void SetDeadline(grpc::ClientContext& context, absl::Duration limit);
  absl::Status Explain(const grpc::Status& status, absl::Duration limit) const;

 private:
  std::string label_;
};

// Cheap to copy, and safe to call from any thread.
template <typename Service>
class Client : public Connection {
 public:
  using Stub = Service::Stub;

  Client(const std::shared_ptr<grpc::Channel>& channel, std::string label)
      : Connection(std::move(label)), stub_(Service::NewStub(channel)) {}

  template <typename Request, typename Response>
  absl::StatusOr<Response> Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&,
                                                             Response*),
                                const Request& request, absl::Duration limit) const {
    grpc::ClientContext context;
    SetDeadline(context, limit);
    Response response;
    RETURN_IF_ERROR(Explain((*stub_.*method)(&context, request, &response), limit));
    return response;
  }

  // Passes each message of a stream to `take`.
  template <typename Request, typename Response, typename Take>
  absl::Status Stream(std::unique_ptr<grpc::ClientReader<Response>> (Stub::*method)(
                          grpc::ClientContext*, const Request&),
                      const Request& request, absl::Duration limit, Take take) const {
    grpc::ClientContext context;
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

// The service's strategies, and exactly one dictionary: the one that `ref` names. An unknown name
// is wrong usage; a fingerprint that the service lacks gets advice on giving it the list.
absl::StatusOr<v1::DescribeChooserResponse> Describe(const ChooserClient& client,
                                                     const v1::DictionaryRef& ref);
absl::StatusOr<v1::DescribeGuesserResponse> Describe(const GuesserClient& client,
                                                     const v1::DictionaryRef& ref);

absl::StatusOr<v1::ChooserStrategy> FindOffered(const v1::DescribeChooserResponse& offer,
                                                absl::string_view strategy);
absl::StatusOr<v1::GuesserStrategy> FindOffered(const v1::DescribeGuesserResponse& offer,
                                                absl::string_view strategy);

v1::DictionaryRef RefTo(const v1::DictionaryInfo& info);
std::vector<int> LengthsOf(const v1::DictionaryInfo& info);

}  // namespace hangman
