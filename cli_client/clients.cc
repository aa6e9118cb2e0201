#include "cli_client/clients.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "engine/base/text.h"
#include "runtime/rpc/status.h"

namespace hangman {
namespace {

template <typename Service, typename Request, typename Response>
absl::StatusOr<Response> DescribeOne(const Client<Service>& client,
                                     grpc::Status (Service::Stub::*method)(grpc::ClientContext*,
                                                                           const Request&,
                                                                           Response*),
                                     const v1::DictionaryRef& ref) {
  Request request;
  *request.mutable_dictionary() = ref;
  absl::StatusOr<Response> offer = client.Call(method, request, kQuickCall);
  if (absl::IsNotFound(offer.status())) {
    if (ref.fingerprint().empty()) return absl::InvalidArgumentError(offer.status().message());
    return absl::NotFoundError(absl::StrCat(
        "in ", client.label(), ", ", offer.status().message(),
        "; start that service with --dictionary NAME=FILE, or under Docker Compose put the file "
        "in wordlists/ and run \"docker compose restart\""));
  }
  if (offer.ok() && offer->dictionaries_size() != 1) {
    return absl::FailedPreconditionError(
        absl::StrCat(client.label(), " described ", offer->dictionaries_size(),
                     " dictionaries when asked for ", Quote(ref.name())));
  }
  return offer;
}

template <typename Strategy>
absl::StatusOr<Strategy> FindAmong(const google::protobuf::RepeatedPtrField<Strategy>& strategies,
                                   absl::string_view kind, absl::string_view name) {
  std::vector<absl::string_view> names;
  for (const Strategy& strategy : strategies) {
    if (strategy.name() == BareName(name)) return strategy;
    names.emplace_back(strategy.name());
  }
  return UnknownStrategyError(kind, name, names);
}

}  // namespace

bool Connection::WaitUntilConnected(absl::Time deadline) const {
  return host_ != Host::kRemote || channel_->WaitForConnected(absl::ToChronoTime(deadline));
}

void Connection::Prepare(grpc::ClientContext& context, absl::Duration limit) const {
  if (host_ == Host::kRemote) AwaitReconnection(*channel_);
  if (host_ != Host::kProgram) context.set_deadline(absl::ToChronoTime(absl::Now() + limit));
}

std::jthread Connection::Watch(grpc::ClientContext& context, const Cancelled& cancelled) {
  if (cancelled == nullptr) return {};
  return std::jthread([&](const std::stop_token& stop) {
    while (!stop.stop_requested() && !cancelled()) absl::SleepFor(absl::Milliseconds(20));
    context.TryCancel();
  });
}

absl::Status Connection::Explain(const grpc::Status& status, absl::Duration limit) const {
  std::string message = status.error_message();
  if (host_ == Host::kProgram && !status.ok() && status.error_code() != grpc::INVALID_ARGUMENT &&
      status.error_code() != grpc::ALREADY_EXISTS && !message.empty()) {
    return {FromGrpc(status).code(), absl::StrCat(label_, ": ", message)};
  }
  switch (status.error_code()) {
    case grpc::UNAVAILABLE:
      // gRPC wraps the system's reason in several layers of its own.
      if (absl::StartsWith(message, "failed to connect") && absl::StrContains(message, ": ")) {
        message.erase(0, message.rfind(": ") + 2);
      }
      if (message == "Cancelling all calls") message = "it is stopping";
      if (absl::StrContains(message, "Socket closed") ||
          absl::StrContains(message, "andshake failed")) {
        message += " (if it is up, check that both ends agree on TLS; see --tls-ca)";
      }
      return absl::UnavailableError(absl::StrCat(label_, " is unavailable: ", message));
    case grpc::UNAUTHENTICATED:
      return absl::UnauthenticatedError(
          absl::StrCat(label_, " refused: ", message, "; give its token with --token-file"));
    case grpc::DEADLINE_EXCEEDED:
      return absl::DeadlineExceededError(
          absl::StrCat(label_, " did not answer within ", absl::FormatDuration(limit)));
    case grpc::UNIMPLEMENTED:
      return absl::UnimplementedError(
          absl::StrCat(label_, " does not offer this call; is another service at that address?"));
    default:
      return FromGrpc(status);
  }
}

absl::StatusOr<v1::DescribeChooserResponse> Describe(const ChooserClient& client,
                                                     const v1::DictionaryRef& ref) {
  return DescribeOne(client, &ChooserStub::DescribeChooser, ref);
}

absl::StatusOr<v1::DescribeGuesserResponse> Describe(const GuesserClient& client,
                                                     const v1::DictionaryRef& ref) {
  return DescribeOne(client, &GuesserStub::DescribeGuesser, ref);
}

absl::StatusOr<v1::ChooserStrategy> FindOffered(const v1::DescribeChooserResponse& offer,
                                                absl::string_view strategy) {
  return FindAmong(offer.strategies(), "chooser", strategy);
}

absl::StatusOr<v1::GuesserStrategy> FindOffered(const v1::DescribeGuesserResponse& offer,
                                                absl::string_view strategy) {
  return FindAmong(offer.strategies(), "guesser", strategy);
}

}  // namespace hangman
