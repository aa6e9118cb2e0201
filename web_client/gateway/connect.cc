#include "web_client/gateway/connect.h"

#include <google/protobuf/message.h>
#include <google/protobuf/util/json_util.h>
#include <google/protobuf/util/type_resolver.h>
#include <google/protobuf/util/type_resolver_util.h>

#include <array>
#include <memory>
#include <nlohmann/json.hpp>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "runtime/rpc/error_details.pb.h"
#include "runtime/rpc/status.h"
#include "runtime/system/json.h"

namespace hangman::gateway {
namespace {

namespace protobuf = google::protobuf;

constexpr const char* kJsonType = "application/json";
constexpr const char* kProtoType = "application/proto";
constexpr const char* kTypePrefix = "type.googleapis.com";

// By gRPC's code, as the protocol has them.
constexpr auto kHttpStatuses = std::to_array(
    {200, 499, 500, 400, 504, 404, 409, 403, 429, 400, 409, 400, 501, 500, 503, 500, 401});

protobuf::util::TypeResolver* Types() {
  static auto* const types = protobuf::util::NewTypeResolverForDescriptorPool(
      kTypePrefix, protobuf::DescriptorPool::generated_pool());
  return types;
}

http::Response CallResponse(int status, const char* type, std::string body) {
  return {.status = status,
          .headers = {{"Content-Type", type}, {"Cache-Control", "no-store"}},
          .body = std::move(body)};
}

}  // namespace

std::optional<Encoding> EncodingOf(const http::Request& request) {
  absl::string_view type = request.Header("content-type");
  type = absl::StripAsciiWhitespace(type.substr(0, type.find(';')));
  if (absl::EqualsIgnoreCase(type, kJsonType)) return Encoding::kJson;
  if (absl::EqualsIgnoreCase(type, kProtoType)) return Encoding::kProto;
  return std::nullopt;
}

absl::Duration TimeoutOf(const http::Request& request) {
  uint32_t milliseconds = 0;
  return absl::SimpleAtoi(request.Header("connect-timeout-ms"), &milliseconds)
             ? absl::Milliseconds(milliseconds)
             : absl::InfiniteDuration();
}

absl::StatusOr<std::string> ReadMessage(const http::Request& request, Encoding encoding,
                                        const protobuf::Descriptor& type) {
  if (const absl::string_view packing = request.Header("content-encoding");
      !packing.empty() && packing != "identity")
    return absl::UnimplementedError("a request must not be compressed");
  const std::unique_ptr<protobuf::Message> message(
      protobuf::MessageFactory::generated_factory()->GetPrototype(&type)->New());
  const auto refusal = [&](absl::string_view why) {
    return absl::InvalidArgumentError(absl::StrCat("the body is no ", type.name(), why));
  };
  if (encoding == Encoding::kProto) {
    if (!message->ParseFromString(request.body)) return refusal("");
    return request.body;
  }
  const auto parsed = protobuf::util::JsonStringToMessage(request.body, message.get());
  if (!parsed.ok()) return refusal(": " + base::Printable(std::string(parsed.message())));
  return message->SerializeAsString();
}

http::Response MessageResponse(std::string message, Encoding encoding,
                               const protobuf::Descriptor& type) {
  if (encoding == Encoding::kProto) return CallResponse(200, kProtoType, std::move(message));
  protobuf::util::JsonPrintOptions options;
  // The page then need not know each field's default.
  options.always_print_primitive_fields = true;
  std::string json;
  if (!protobuf::util::BinaryToJsonString(Types(), absl::StrCat(kTypePrefix, "/", type.full_name()),
                                          message, &json, options)
           .ok())
    return ErrorResponse(absl::InternalError("the service's reply cannot be read"));
  return CallResponse(200, kJsonType, std::move(json));
}

http::Response ErrorResponse(const absl::Status& error, std::optional<int> http_status) {
  google::rpc::Status whole;
  google::rpc::ErrorInfo info;
  whole.ParseFromString(rpc::ToGrpc(error).error_details());
  whole.details(0).UnpackTo(&info);
  system::Json values = system::Json::object();
  for (const auto& value : info.metadata()) values[value.first] = value.second;
  std::string bytes = absl::Base64Escape(whole.details(0).value());
  std::erase(bytes, '=');
  const system::Json detail = {
      {"type", "google.rpc.ErrorInfo"},
      {"value", bytes},
      {"debug", {{"reason", info.reason()}, {"domain", info.domain()}, {"metadata", values}}}};
  const system::Json json = {
      {"code", absl::IsCancelled(error)
                   ? "canceled"
                   : absl::AsciiStrToLower(absl::StatusCodeToString(error.code()))},
      {"message", whole.message()},
      {"details", system::Json::array({detail})}};
  return CallResponse(http_status.value_or(kHttpStatuses[static_cast<size_t>(error.code())]),
                      kJsonType, json.dump());
}

}  // namespace hangman::gateway
