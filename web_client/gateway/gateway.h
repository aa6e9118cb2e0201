// Serves the page, and turns its calls into gRPC calls. It knows no rule of the game, and holds no
// game's state.
#pragma once

#include <grpcpp/channel.h>

#include <array>
#include <memory>
#include <string>

#include "runtime/http/http_server.h"
#include "runtime/system/log.h"
#include "web_client/gateway/connect.h"
#include "web_client/gateway/own_site.h"
#include "web_client/gateway/page_files.h"
#include "web_client/gateway/relay.h"
#include "web_client/gateway/visitors.h"

namespace hangman::gateway {

// A browser opens up to six, so this leaves room for a school.
inline constexpr int kMostConnectionsFromAddress = 4000;

struct GatewayOptions {
  SiteUrl site;
  std::string host_token;
  bool behind_proxy = false;
  int games_for_address = Visitors::kUsualGamesForAddress;
  http::ServerOptions http;
};

class Gateway {
 public:
  // In the order of Backend.
  using Channels = std::array<std::shared_ptr<grpc::Channel>, 3>;

  Gateway(GatewayOptions options, PageFiles page, Channels channels);
  ~Gateway() { relay_.Stop(); }  // The server must have every reply before it stops.

  // Serves until this is destroyed.
  absl::Status Start(const http::Ports& ports);

 private:
  bool IsHost(const http::Request& request) const;
  size_t MostBytes(const http::Request& request) const;
  void Answer(const http::Request& request, const http::Reply& reply);
  // `method` is null for a request that is no call.
  absl::Status CheckCaller(const http::Request& request, const Method* method) const;
  absl::Status StartCall(const http::Request& request, const Method& method, Encoding encoding,
                         const http::Reply& reply);
  absl::Status ForVisitor(const absl::Status& error);

  const GatewayOptions options_;
  const PageFiles page_;
  const Channels channels_;
  Visitors visitors_;
  system::OnceASecond warning_;
  Relay relay_;
  http::RunningServer server_;
};

}  // namespace hangman::gateway
