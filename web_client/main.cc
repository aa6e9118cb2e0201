// "hangman serve".

#include <csignal>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/common_flags.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/server/program/process.h"
#include "runtime/server/program/service_flags.h"
#include "runtime/system/folders.h"
#include "runtime/system/log.h"
#include "web_client/gateway/gateway.h"
#include "web_client/host/banner.h"
#include "web_client/host/host_service.h"
#include "web_client/host/host_token.h"

namespace hangman::commands {
namespace {

struct ServeFlags {
  rpc::Address listen = {.host = "127.0.0.1", .port = 8080};
  std::optional<gateway::SiteUrl> url;
  gateway::GatewayOptions gateway;
  server::ServedLists lists;
  api::Endpoint chooser;
  api::Endpoint guesser;
  ClientFlags client;
  bool json = false;
};

absl::StatusOr<gateway::SiteUrl> UrlFor(const ServeFlags& flags, int port) {
  if (flags.url) return *flags.url;
  const std::string host =
      flags.listen.is_wildcard() ? http::OwnNetworkAddress() : flags.listen.host;
  return gateway::SiteUrl::Parse(
      absl::StrCat(flags.gateway.http.tls.empty() ? "http://" : "https://",
                   host.empty() ? "127.0.0.1" : host, ":", port));
}

// Fails now, rather than at a visitor's first move, if a service is away or refuses the token.
absl::StatusOr<host::HostOptions> ConnectServices(const ServeFlags& flags, ClientSetup& client) {
  for (const api::Endpoint* endpoint : {&flags.chooser, &flags.guesser}) {
    if (endpoint->command || !endpoint->strategy.empty())
      return absl::InvalidArgumentError("give --chooser and --guesser only @HOST:PORT");
  }
  ASSIGN_OR_RETURN(const auto address, flags.chooser.RemoteAddress(api::Side::kChooser));
  if (address && (flags.lists.folder || !flags.lists.files.empty())) {
    terminal::Warn(
        "the chooser has its own lists, so give it --dictionary and --dictionary-dir too");
  }
  ASSIGN_OR_RETURN(const auto chooser, client.connector.ConnectChooser(flags.chooser));
  client.connector.TrainAgainst(chooser);
  ASSIGN_OR_RETURN(const auto guesser, client.connector.ConnectGuesser(flags.guesser));
  const v1::DictionaryRef list = rpc::MakeRef(std::string(word_files::kCommon));
  ASSIGN_OR_RETURN(const auto games, api::Describe(chooser, list));
  ASSIGN_OR_RETURN(const auto advice, api::Describe(guesser, list));
  if (games.levels().empty() || advice.adviser().empty()) {
    return absl::FailedPreconditionError(
        (games.levels().empty() ? chooser.label() : guesser.label()) +
        " is too old for the page; upgrade it");
  }
  return host::HostOptions{.chooser = chooser,
                           .guesser = guesser,
                           .chooser_address = address ? address->ToString() : ""};
}

void WaitForSignal(const sigset_t& signals, const host::HostOptions& services) {
  constexpr timespec kPause = {.tv_nsec = 250'000'000};
  while (sigtimedwait(&signals, nullptr, &kPause) < 0) {
    // A channel is slow to reconnect unless some thread waits for it.
    for (const api::Connection* service :
         std::initializer_list<const api::Connection*>{&services.chooser, &services.guesser}) {
      if (service->host() == api::Host::kRemote)
        service->WaitUntilConnected(absl::Now() + absl::Milliseconds(250));
    }
  }
}

absl::Status Serve(ServeFlags flags) {
  const sigset_t signals = server::BlockStopSignals();
  const absl::StatusOr<http::Ports> ports = http::OpenPorts(flags.listen);
  if (!ports.ok()) return server::CannotListen(flags.listen, ports.status().message());
  gateway::GatewayOptions& options = flags.gateway;
  ASSIGN_OR_RETURN(options.site, UrlFor(flags, ports->number));
  ASSIGN_OR_RETURN(options.host_token, host::HostToken());
  ASSIGN_OR_RETURN(const gateway::PageFiles page,
                   gateway::PageFiles::Read(system::SharedFolder() / "page", options.site.path));

  system::StartLog("web");
  flags.client.connect.saves_games = true;
  flags.client.connect.pings = rpc::Pings::kNever;  // Every call has a time limit.
  flags.lists.reading = flags.client.reading;
  ClientSetup client(flags.client);
  RETURN_IF_ERROR(server::FillCatalog(flags.lists, client.lists.catalog()));
  ASSIGN_OR_RETURN(host::HostOptions services, ConnectServices(flags, client));
  const bool shared = !options.site.is_loopback();
  if (shared) services.public_url = options.site.ToString();
  const rpc::InProcessServer host(host::NewHostService(services));

  gateway::Gateway gateway(
      options, page, {services.chooser.channel(), services.guesser.channel(), host.channel()});
  RETURN_IF_ERROR(gateway.Start(*ports));
  RETURN_IF_ERROR(
      host::PrintBanner(options.site.ToString(), options.host_token, shared, flags.json));
  WaitForSignal(signals, services);
  server::ExitSoon();
  return absl::OkStatus();
}

void AddServeFlags(flags::Command& command, ServeFlags& flags) {
  gateway::GatewayOptions& options = flags.gateway;
  command.AddOption(
      {"--listen", "HOST:PORT", "Where to listen (default " + flags.listen.ToString() + ")",
       "HANGMAN_WEB_LISTEN"},
      flags.listen, rpc::Address::Parse);
  command.AddOption(
      {"--url", "URL", "Where visitors find it, if that is elsewhere", "HANGMAN_WEB_URL"},
      flags.url, gateway::SiteUrl::Parse);
  server::AddListFlags(command, flags.lists);
  AddServiceFlag(command, "chooser", flags.chooser);
  AddServiceFlag(command, "guesser", flags.guesser);
  command.AddSwitch({"--json", "Write the addresses as JSON"}, flags.json);
  command.StartRareGroup("Security");
  server::AddTlsFlags(command, options.http.tls);
  command.AddSwitch(
      {"--behind-proxy", "Take a visitor's address from X-Forwarded-For", "HANGMAN_BEHIND_PROXY"},
      options.behind_proxy);
  command.AddOption({"--games-per-address", "N",
                     absl::StrCat("New games in ten minutes (default ",
                                  base::Grouped(options.games_for_address), ")"),
                     "HANGMAN_GAMES_PER_ADDRESS"},
                    options.games_for_address, base::ParseCount);
  command.AddOption({"--request-timeout", "T", "For a slow or idle connection (default 30s)",
                     "HANGMAN_REQUEST_TIMEOUT"},
                    options.http.timeout, ParseTime);
  AddClientFlags(command, flags.client);
}

}  // namespace
}  // namespace hangman::commands

int main(int argc, char** argv) {
  hangman::server::SetUpServer();
  hangman::commands::ServeFlags flags;
  hangman::flags::Command command("hangman serve", "Serve the game to browsers.", R"(Examples:
  hangman serve
  hangman serve --listen 0.0.0.0:8080
  hangman serve --chooser @127.0.0.1:50051 --guesser @127.0.0.1:50052
  hangman serve --behind-proxy --url https://school.example/hangman)");
  hangman::commands::AddServeFlags(command, flags);
  command.SetAction([&] { return hangman::commands::Serve(flags); });
  return command.Run({argv + 1, argv + argc});
}
