// The unary calls of the Connect protocol: one message in the body of a POST, and one in its reply.
#pragma once

#include <google/protobuf/descriptor.h>

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "runtime/http/http_server.h"

namespace hangman::gateway {

enum class Encoding : uint8_t { kJson, kProto };

// By its Content-Type. Nothing if that is neither.
std::optional<Encoding> EncodingOf(const http::Request& request);

// How long the caller will wait.
absl::Duration TimeoutOf(const http::Request& request);

// The request's message, in the form that gRPC sends.
absl::StatusOr<std::string> ReadMessage(const http::Request& request, Encoding encoding,
                                        const google::protobuf::Descriptor& type);

// The reverse, for a reply.
http::Response MessageResponse(std::string message, Encoding encoding,
                               const google::protobuf::Descriptor& type);

// Without `http_status`, it has the one that goes with the error's code.
http::Response ErrorResponse(const absl::Status& error, std::optional<int> http_status = {});

}  // namespace hangman::gateway
