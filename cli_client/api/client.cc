#include "cli_client/api/client.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "engine/base/error.h"
#include "runtime/flags/advice.h"
#include "runtime/rpc/channel.h"
#include "runtime/rpc/status.h"

namespace hangman::api {

bool Connection::WaitUntilConnected(absl::Time deadline) const {
  return host_ != Host::kRemote || channel_->WaitForConnected(absl::ToChronoTime(deadline));
}

absl::Status Connection::Invoke(absl::Duration limit,
                                absl::FunctionRef<grpc::Status(grpc::ClientContext*)> call) const {
  const auto attempt = [&] {
    grpc::ClientContext context;
    SetDeadline(context, limit);
    return call(&context);
  };
  return Explain(
      host_ == Host::kRemote ? rpc::CallWithRetries(*channel_, retry_time_, attempt) : attempt(),
      limit);
}

void Connection::SetDeadline(grpc::ClientContext& context, absl::Duration limit) const {
  if (host_ != Host::kBot) context.set_deadline(absl::ToChronoTime(absl::Now() + limit));
}

std::jthread Connection::Watch(grpc::ClientContext& context, const base::Cancelled& cancelled) {
  if (cancelled == nullptr) return {};
  return std::jthread([&](const std::stop_token& stop) {
    while (!stop.stop_requested() && !cancelled()) absl::SleepFor(absl::Milliseconds(20));
    context.TryCancel();
  });
}

absl::Status Connection::Explain(const grpc::Status& status, absl::Duration limit) const {
  const std::string message = status.error_message();
  if (host_ == Host::kBot && !status.ok() && status.error_code() != grpc::INVALID_ARGUMENT &&
      status.error_code() != grpc::ALREADY_EXISTS && !message.empty()) {
    return {rpc::FromGrpc(status).code(), absl::StrCat(label_, ": ", message)};
  }
  const absl::Status error = rpc::ExplainOutage(rpc::FromGrpc(status));
  switch (status.error_code()) {
    case grpc::UNAVAILABLE:
      return flags::WithAdvice(
          base::Reworded(error, absl::StrCat(label_, " is unavailable: ", error.message())));
    case grpc::UNAUTHENTICATED:
      return flags::WithAdvice(
          base::Error(base::Reason::kBadToken, absl::StrCat(label_, " refused: ", message)));
    case grpc::DEADLINE_EXCEEDED:
      return absl::DeadlineExceededError(
          absl::StrCat(label_, " did not answer within ", absl::FormatDuration(limit)));
    case grpc::UNIMPLEMENTED:
      return absl::UnimplementedError(
          absl::StrCat(label_, " does not offer this call: it is too old, or is another service"));
    default:
      return flags::WithAdvice(error);
  }
}

}  // namespace hangman::api
