#include "runtime/server/program/metrics_page.h"

#include <prometheus/exposer.h>
#include <prometheus/metric_family.h>

#include <exception>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "runtime/server/metrics.h"

namespace hangman::server {
namespace {

using prometheus::MetricType;

class Gauges final : public prometheus::Collectable {
 public:
  explicit Gauges(MetricSources watched) : watched_(std::move(watched)) {}

  std::vector<prometheus::MetricFamily> Collect() const override {
    std::vector<prometheus::MetricFamily> families;
    const auto add = [&](MetricType type, const char* name, const char* help, auto value) {
      prometheus::ClientMetric metric;
      metric.gauge.value = metric.counter.value = static_cast<double>(value);
      families.push_back({.name = name, .help = help, .type = type, .metric = {metric}});
    };
    const bool up = watched_.store_is_up();
    add(MetricType::Gauge, "hangman_store_up", "1 if the store works.", up);
    if (up && watched_.games != nullptr) {
      if (const absl::StatusOr<int64_t> open = watched_.games->CountOpen(); open.ok()) {
        add(MetricType::Gauge, "hangman_open_games", "Unfinished games in the store.", *open);
      }
    }
    const search::Memo::Lookups lookups = watched_.memo.lookups();
    add(MetricType::Gauge, "hangman_cache_bytes", "The searches' memo.", watched_.memo.bytes());
    add(MetricType::Counter, "hangman_cache_hits_total", "Answers found in it.", lookups.hits);
    add(MetricType::Counter, "hangman_cache_misses_total", "Answers not found.", lookups.misses);
    return families;
  }

 private:
  MetricSources watched_;
};

struct PageServer {
  PageServer(const rpc::Address& address, const MetricSources& watched)
      : gauges(std::make_shared<Gauges>(watched)), exposer(address.ToString()) {
    exposer.RegisterCollectable(gauges);
    exposer.RegisterCollectable(StartCounting());
  }

  std::shared_ptr<Gauges> gauges;
  prometheus::Exposer exposer;
};

}  // namespace

absl::StatusOr<MetricsPage> ServeMetrics(const rpc::Address& address,
                                         const MetricSources& watched) {
  try {
    const auto server = std::make_shared<PageServer>(address, watched);
    return MetricsPage{
        .server = server,
        .address = {.host = address.host, .port = server->exposer.GetListeningPorts().at(0)}};
  } catch (const std::exception&) {
    return absl::UnavailableError(
        absl::StrCat("cannot serve metrics on ", address.ToString(),
                     ": the port is in use, or the address is not available here"));
  }
}

}  // namespace hangman::server
