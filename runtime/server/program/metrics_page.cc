#include "runtime/server/program/metrics_page.h"

#include <prometheus/collectable.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include <exception>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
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
    add(MetricType::Counter, "hangman_cache_hits_total", "Answers found in it.", lookups.found);
    add(MetricType::Counter, "hangman_cache_misses_total", "Answers not found.", lookups.not_found);
    return families;
  }

 private:
  MetricSources watched_;
};

}  // namespace

absl::StatusOr<MetricsPage> ServeMetrics(const rpc::Address& address,
                                         const MetricSources& watched) {
  const absl::StatusOr<http::Ports> ports = http::OpenPorts(address);
  if (!ports.ok()) {
    return absl::UnavailableError(absl::StrCat("cannot serve metrics on ", address.ToString(), ": ",
                                               ports.status().message(),
                                               "; give another with --metrics"));
  }
  const auto answer = [watched, counters = StartCounting()](const http::Request& request,
                                                            const http::Reply& reply) {
    if (request.method != "GET" || request.path != "/metrics") {
      reply({.status = 404, .body = "Only GET /metrics is served here.\n"});
      return;
    }
    const prometheus::TextSerializer serializer;
    reply({.headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}},
           .body = serializer.Serialize(Gauges(watched).Collect()) +
                   serializer.Serialize(counters->Collect())});
  };
  MetricsPage page = {.address = {.host = address.host, .port = ports->number}};
  ASSIGN_OR_RETURN(page.server, http::StartServer(*ports, {.answer = answer}));
  return page;
}

}  // namespace hangman::server
