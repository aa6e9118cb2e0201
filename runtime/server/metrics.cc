#include "runtime/server/metrics.h"

#include <prometheus/counter.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <atomic>
#include <string>

namespace hangman::server {
namespace {

struct Counters {
  std::shared_ptr<prometheus::Registry> registry = std::make_shared<prometheus::Registry>();
  prometheus::Family<prometheus::Counter>& calls = prometheus::BuildCounter()
                                                       .Name("hangman_calls_total")
                                                       .Help("Calls, by how they ended.")
                                                       .Register(*registry);
  prometheus::Family<prometheus::Histogram>& latency = prometheus::BuildHistogram()
                                                           .Name("hangman_call_seconds")
                                                           .Help("The time in a call's handler.")
                                                           .Register(*registry);
  prometheus::Family<prometheus::Counter>& games =
      prometheus::BuildCounter()
          .Name("hangman_games_total")
          .Help("Stored games that ended here, by the guesser's outcome.")
          .Register(*registry);
  prometheus::Histogram::BucketBoundaries buckets = {0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03,
                                                     0.1,    0.3,    1,     3,     10,   60};
};

// Never destroyed, since a handler may still be running while the process exits.
std::atomic<Counters*> service_counters = nullptr;

}  // namespace

std::shared_ptr<prometheus::Collectable> StartCounting() {
  service_counters = new Counters();
  return service_counters.load()->registry;
}

void CountCall(absl::string_view method, absl::StatusCode code, double seconds) {
  const Counters* counters = service_counters;
  if (counters == nullptr) return;
  const std::string name(method);
  counters->calls.Add({{"method", name}, {"code", absl::StatusCodeToString(code)}}).Increment();
  counters->latency.Add({{"method", name}}, counters->buckets).Observe(seconds);
}

void CountGame(absl::string_view strategy, absl::string_view outcome) {
  const Counters* counters = service_counters;
  if (counters == nullptr) return;
  counters->games.Add({{"strategy", std::string(strategy)}, {"outcome", std::string(outcome)}})
      .Increment();
}

}  // namespace hangman::server
