// What a service counts for Prometheus. Every label comes from a fixed set, never from a request.
#pragma once

#include <memory>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace prometheus {
class Collectable;
}  // namespace prometheus

namespace hangman::server {

// Until this is called, nothing is counted.
std::shared_ptr<prometheus::Collectable> StartCounting();

void CountCall(absl::string_view method, absl::StatusCode code, double seconds);

// `outcome` is "won", "lost" or "resigned".
void CountGame(absl::string_view strategy, absl::string_view outcome);

}  // namespace hangman::server
