#include "runtime/rpc/status.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "runtime/rpc/error_details.pb.h"

namespace hangman::rpc {
namespace {

constexpr const char* kErrorDomain = "hangman";

// A client takes 8 KB of metadata, and loses the whole error beyond that. The message travels
// twice: in percent-encoding, which can triple it, and in base 64 with up to three values.
constexpr size_t kLongestMessage = 900;
constexpr size_t kLongestValue = 500;

// Valid UTF-8, as a message's strings must be.
std::string CutTo(size_t bytes, absl::string_view text) {
  std::string valid = base::AsUtf8(text.substr(0, bytes + 1));
  if (valid.size() <= bytes) return valid;
  valid.resize(bytes - 3);
  return absl::StrCat(valid.substr(0, base::ValidUtf8Length(valid)), "...");
}

}  // namespace

grpc::Status ToGrpc(const absl::Status& status) {
  if (status.ok()) return grpc::Status::OK;
  const base::ErrorDetails details = base::ErrorDetails::Of(status);
  google::rpc::ErrorInfo info;
  info.set_domain(kErrorDomain);
  info.set_reason(details.reason.empty() ? absl::StatusCodeToString(status.code())
                                         : details.reason);
  for (const auto& [name, text] : details.values)
    (*info.mutable_metadata())[name] = CutTo(kLongestValue, text);
  google::rpc::Status whole;
  whole.set_code(status.raw_code());
  whole.set_message(CutTo(kLongestMessage, status.message()));
  whole.add_details()->PackFrom(info);
  return {static_cast<grpc::StatusCode>(status.code()), whole.message(), whole.SerializeAsString()};
}

absl::Status FromGrpc(const grpc::Status& status) {
  if (status.ok()) return absl::OkStatus();
  base::ErrorDetails details;
  google::rpc::Status whole;
  if (google::rpc::ErrorInfo info; whole.ParseFromString(status.error_details()) &&
                                   whole.details_size() == 1 && whole.details(0).UnpackTo(&info) &&
                                   info.domain() == kErrorDomain) {
    details.reason = info.reason();
    for (const auto& value : info.metadata()) details.values[value.first] = value.second;
  }
  return details.AddTo(
      {static_cast<absl::StatusCode>(status.error_code()), status.error_message()});
}

}  // namespace hangman::rpc
