#pragma once

#include <functional>

#include "absl/status/statusor.h"
#include "engine/search/resources/memo.h"
#include "runtime/http/http_server.h"
#include "runtime/rpc/channel.h"
#include "runtime/store/game_store.h"

namespace hangman::server {

// What is looked at for each request of the page. It must outlive the page.
struct MetricSources {
  const search::Memo& memo;
  std::function<bool()> store_is_up;
  store::GameStore* games;  // Null in a service that keeps none.
};

struct MetricsPage {
  http::RunningServer server;
  rpc::Address address;  // With the port that was picked, if port 0 was asked for.
};

// Starts counting, and serves http://ADDRESS/metrics.
absl::StatusOr<MetricsPage> ServeMetrics(const rpc::Address& address, const MetricSources& watched);

}  // namespace hangman::server
