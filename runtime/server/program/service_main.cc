#include "runtime/server/program/service_main.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <thread>
#include <utility>

#include "absl/strings/substitute.h"
#include "engine/base/status_macros.h"
#include "runtime/server/program/backup.h"
#include "runtime/server/program/metrics_page.h"
#include "runtime/server/program/process.h"
#include "runtime/system/folders.h"
#include "runtime/system/log.h"

namespace hangman::server {
namespace {

// On a stop signal, calls get this long to finish and are then cancelled.
constexpr std::chrono::seconds kDrainTime(3);

void WarnIfExposed(const ServiceFlags& flags) {
  if (flags.listen.is_loopback()) return;
  if (flags.calls.token.empty())
    system::LogWarning("anyone who can reach it may call; see --token-file");
  if (flags.security.tls.empty()) system::LogWarning("calls are not encrypted; see --tls-cert");
}

// Keeps the answer of the health service in line with the store, until it is stopped.
void WatchStore(const std::stop_token& stop, const store::Store& store, const std::string& service,
                grpc::HealthCheckServiceInterface& health, std::atomic<bool>& up) {
  std::mutex unshared;
  std::unique_lock lock(unshared);
  std::condition_variable_any pause;
  for (bool first = true; !stop.stop_requested(); first = false) {
    const absl::Status status = store.check();
    const bool changed = up.exchange(status.ok()) != status.ok();
    if (changed && status.ok()) system::LogInfo("the store works again");
    if (changed && !status.ok()) {
      system::LogWarning("the store fails", {{"error", std::string(status.message())}});
    }
    if (changed || first) {
      health.SetServingStatus("", status.ok());
      health.SetServingStatus(service, status.ok());
    }
    pause.wait_for(lock, stop, std::chrono::milliseconds(500), [] { return false; });
  }
}

absl::Status Serve(const ServiceProgram& program, const ServiceFlags& flags,
                   const std::string& url) {
  system::StartLog(program.role);
  ASSIGN_OR_RETURN(const store::Store store, store::OpenStore(url, flags.store_options));
  word_files::Catalog catalog;
  RETURN_IF_ERROR(FillCatalog(flags.lists, catalog));
  ASSIGN_OR_RETURN(const std::vector<const word_files::NamedDictionary*> all, catalog.All());
  for (const word_files::NamedDictionary* list : all) {
    system::LogInfo("dictionary", {{"name", list->name}, {"fingerprint", list->fingerprint}});
  }
  ASSIGN_OR_RETURN(const auto solutions,
                   solution_files::SolutionCatalog::ForLists(flags.solutions, catalog));

  const sigset_t stop_signals = BlockStopSignals();
  search::SearchPool pool(flags.limits);
  std::atomic<bool> store_is_up = true;
  MetricsPage metrics;
  if (flags.metrics) {
    const MetricSources watched = {.memo = pool.memo,
                                   .store_is_up = [&] { return store_is_up.load(); },
                                   .games = program.keeps_games ? store.games.get() : nullptr};
    ASSIGN_OR_RETURN(metrics, ServeMetrics(*flags.metrics, watched));
    system::LogInfo("metrics on " + metrics.address.ToString());
  }
  const auto service = program.make_service(catalog, solutions, pool, store, flags);
  ServerSecurity security = flags.security;
  security.token = flags.calls.token;
  ASSIGN_OR_RETURN(const ListeningServer listening, Listen(flags.listen, *service, security));
  grpc::HealthCheckServiceInterface& health = *listening.server->GetHealthCheckService();
  health.SetServingStatus(program.full_name, true);
  std::jthread watcher([&](const std::stop_token& stop) {
    WatchStore(stop, store, program.full_name, health, store_is_up);
  });
  WarnIfExposed(flags);
  system::LogInfo("listening on " + listening.address.ToString());

  int received = 0;
  sigwait(&stop_signals, &received);
  system::LogInfo("stopping");
  ExitSoon();
  watcher.request_stop();
  health.Shutdown();
  listening.server->Shutdown(std::chrono::system_clock::now() + kDrainTime);
  return absl::OkStatus();
}

absl::Status Act(const ServiceProgram& program, const ServiceFlags& flags) {
  if (flags.check_health) return CheckHealth(flags.listen, flags.security.tls.certificate);
  if (flags.backup && flags.restore) {
    return absl::InvalidArgumentError("give --backup or --restore, not both");
  }
  ASSIGN_OR_RETURN(const std::string url,
                   flags.store ? *flags.store : system::StoreInStateFolder(program.default_store));
  if (flags.backup) return BackUp(url, flags.store_options, *flags.backup, program.is_damaged);
  if (flags.restore)
    return Restore(*flags.restore, url, flags.store_options, flags.replaces_learner);
  return Serve(program, flags, url);
}

}  // namespace

int ServiceMain(const ServiceProgram& program, std::vector<std::string> arguments) {
  SetUpServer();
  ServiceFlags flags = {
      .listen = {.host = "127.0.0.1", .port = program.default_port},
      .store_options = {.warn = [](absl::string_view warning) { system::LogWarning(warning); }}};
  flags::Command command("hangman-" + program.role, program.summary,
                         absl::Substitute(R"(Examples:
  hangman-$0
  hangman-$0 --listen 127.0.0.1:6000 --dictionary animals=animals.txt
  hangman-$0 --store redis://127.0.0.1:6379 --metrics 127.0.0.1:9100
  hangman-$0 --backup monday.sqlite)",
                                          program.role));
  AddServiceFlags(command, program.role, flags);
  program.add_own_flags(command, flags);
  command.SetAction([&] { return Act(program, flags); });
  return command.Run(std::move(arguments));
}

}  // namespace hangman::server
