// Tells a retry of a call that makes something from a new call.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "runtime/system/digest.h"
#include "runtime/system/entropy.h"

namespace hangman::chooser_service {

// 32 hex digits. Every retry of a request with an id gets the same ones, and any other request gets
// random ones.
template <typename Request>
absl::StatusOr<std::string> SecretFor(const Request& request) {
  RETURN_IF_ERROR(base::CheckTextSize(request.request_id(), 64, "request_id", "a request id"));
  if (request.request_id().empty()) return system::SecretId();
  return system::Sha256(request.SerializeAsString()).substr(0, 32);
}

}  // namespace hangman::chooser_service
