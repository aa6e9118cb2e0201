#include "runtime/http/http_server.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/mutex.h"
#include "engine/base/status_macros.h"
#include "runtime/http/watchdog.h"

namespace hangman::http {
namespace {

int SocketOf(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

int CopyOf(int socket) { return fcntl(socket, F_DUPFD_CLOEXEC, 0); }

Request ReadHead(MHD_Connection* connection, const char* method, const char* path) {
  Request request = {.method = method, .path = path};
  MHD_get_connection_values(
      connection, MHD_HEADER_KIND,
      [](void* into, MHD_ValueKind, const char* name, const char* value) {
        std::string& joined = static_cast<Request*>(into)->headers[absl::AsciiStrToLower(name)];
        absl::StrAppend(&joined, joined.empty() ? "" : ",", absl::NullSafeStringView(value));
        return MHD_YES;
      },
      &request);
  const sockaddr* const peer =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
  request.peer = NumericHost(*peer);
  // The port is in the same place in both kinds of address.
  request.peer_port = ntohs(reinterpret_cast<const sockaddr_in*>(peer)->sin_port);
  return request;
}

MHD_Result Send(MHD_Connection* connection, Response& response) {
  const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> sent(
      MHD_create_response_from_buffer(response.body.size(), response.body.data(),
                                      MHD_RESPMEM_MUST_COPY),
      MHD_destroy_response);
  if (sent == nullptr) return MHD_NO;
  for (const auto& [name, value] : response.headers)
    MHD_add_response_header(sent.get(), name.c_str(), value.c_str());
  return MHD_queue_response(connection, response.status, sent.get());
}

// Raises the limit on open files, which is often 1,024, and leaves some for other uses.
unsigned RoomForConnections() {
  constexpr rlim_t kSpare = 256;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::clamp<rlim_t>(kMostConnections + kSpare, files.rlim_cur, files.rlim_max);
  setrlimit(RLIMIT_NOFILE, &files);
  return std::min<rlim_t>(kMostConnections, files.rlim_cur - std::min(kSpare, files.rlim_cur / 2));
}

// One request and its reply.
struct Exchange {
  Request request;
  size_t most_bytes = 0;
  bool refused_unread = false;  // Its stated size is too large.
  bool asked = false;

  base::Mutex mutex;
  std::optional<Response> response ABSL_GUARDED_BY(mutex);
  bool suspended ABSL_GUARDED_BY(mutex) = false;
};
// A reply that comes from another thread shares it with the connection.
using SharedExchange = std::shared_ptr<Exchange>;

class Server {
 public:
  Server(Handler handler, ServerOptions options)
      : handler_(std::move(handler)), options_(std::move(options)), watchdog_(options_.timeout) {}

  bool Listen(const system::Descriptor& socket) {
    const bool tls = !options_.tls.empty();
    std::array<MHD_OptionItem, 3> tls_options = {{
        {tls ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, 0,
         const_cast<char*>(options_.tls.certificate.c_str())},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, const_cast<char*>(options_.tls.key.c_str())},
        {MHD_OPTION_END, 0, nullptr},
    }};
    // clang-format off
    daemons_.emplace_back(MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | (tls ? MHD_USE_TLS : MHD_NO_FLAG),
        0, nullptr, nullptr, &OnRequest, this,
        MHD_OPTION_LISTEN_SOCKET, CopyOf(socket.number()),
        MHD_OPTION_CONNECTION_LIMIT, RoomForConnections(),
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, options_.most_connections_from_address,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, kMostHeaderBytes,
        MHD_OPTION_NOTIFY_CONNECTION, &OnConnection, this,
        MHD_OPTION_NOTIFY_COMPLETED, &OnCompleted, this,
        MHD_OPTION_ARRAY, tls_options.data(),
        MHD_OPTION_END), MHD_stop_daemon);
    // clang-format on
    return daemons_.back() != nullptr;
  }

 private:
  static void OnConnection(void* self, MHD_Connection* connection, void** /*state*/,
                           MHD_ConnectionNotificationCode event) {
    Watchdog& watchdog = static_cast<Server*>(self)->watchdog_;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
      watchdog.Watch(SocketOf(connection));
    } else {
      watchdog.Forget(SocketOf(connection));
    }
  }

  static void OnCompleted(void* self, MHD_Connection* connection, void** state,
                          MHD_RequestTerminationCode /*how*/) {
    const std::unique_ptr<SharedExchange> exchange(
        static_cast<SharedExchange*>(std::exchange(*state, nullptr)));
    Watchdog& watchdog = static_cast<Server*>(self)->watchdog_;
    watchdog.Watch(SocketOf(connection));
    if (exchange != nullptr && (*exchange)->refused_unread)
      watchdog.Drain(system::Descriptor(CopyOf(SocketOf(connection))));
  }

  // The library calls this once for the headers, once for each piece of the body, once at its end,
  // and once more if the connection was suspended.
  static MHD_Result OnRequest(void* self, MHD_Connection* connection, const char* path,
                              const char* method, const char* /*version*/, const char* piece,
                              size_t* piece_size, void** state) {
    Server& server = *static_cast<Server*>(self);
    const bool is_head = *state == nullptr;
    if (is_head) *state = new SharedExchange(server.Begin(ReadHead(connection, method, path)));
    const SharedExchange& exchange = *static_cast<SharedExchange*>(*state);
    Request& request = exchange->request;
    if (const size_t size = std::exchange(*piece_size, 0); size > 0) {
      // Only a body in chunks can grow too large here, and the library cannot reply before its end.
      request.too_large = request.too_large || request.body.size() + size > exchange->most_bytes;
      if (!request.too_large) request.body.append(piece, size);
      return MHD_YES;
    }
    return is_head && !request.too_large ? MHD_YES : server.Answer(connection, exchange);
  }

  SharedExchange Begin(Request request) const {
    auto exchange = std::make_shared<Exchange>();
    exchange->most_bytes = handler_.most_bytes(request);
    uint64_t stated = 0;
    request.too_large = absl::SimpleAtoi(request.Header("content-length"), &stated) &&
                        stated > exchange->most_bytes;
    exchange->refused_unread = request.too_large;
    exchange->request = std::move(request);
    return exchange;
  }

  MHD_Result Answer(MHD_Connection* connection, const SharedExchange& exchange) {
    if (!std::exchange(exchange->asked, true)) {
      watchdog_.Forget(SocketOf(connection));  // The handler's time is not the client's fault.
      handler_.answer(exchange->request, [connection, exchange](Response response) {
        const base::MutexLock lock(exchange->mutex);
        exchange->response = std::move(response);
        if (exchange->suspended) MHD_resume_connection(connection);
      });
    }
    const base::MutexLock lock(exchange->mutex);
    if (std::optional<Response>& response = exchange->response) {
      watchdog_.Watch(SocketOf(connection));
      return Send(connection, *response);
    }
    exchange->suspended = true;
    MHD_suspend_connection(connection);
    return MHD_YES;
  }

  const Handler handler_;
  const ServerOptions options_;
  Watchdog watchdog_;
  // Last, so that they stop first.
  std::vector<std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)>> daemons_;
};

}  // namespace

absl::string_view Request::Header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? absl::string_view() : found->second;
}

absl::StatusOr<RunningServer> StartServer(const Ports& ports, Handler handler,
                                          const ServerOptions& options) {
  if (!options.tls.empty()) RETURN_IF_ERROR(options.tls.Check());
  auto server = std::make_shared<Server>(std::move(handler), options);
  for (const system::Descriptor& socket : ports.sockets) {
    if (!server->Listen(socket)) return absl::UnavailableError("the HTTP server did not start");
  }
  return server;
}

}  // namespace hangman::http
