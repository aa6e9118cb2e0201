#include "tests/operations/operations.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include "absl/strings/str_cat.h"
#include "runtime/rpc/status.h"
#include "runtime/system/folders.h"

namespace hangman {

int Scale(int quick, int full) {
  return system::Environment("HANGMAN_TEST_SCALE") == "full" ? full : quick;
}

std::shared_ptr<grpc::Channel> BareChannel(const std::string& address) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 500);
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  return grpc::CreateCustomChannel("ipv4:" + address, grpc::InsecureChannelCredentials(),
                                   arguments);
}

absl::StatusOr<v1::Game> StartOn(const api::ChooserClient& chooser, const std::string& word) {
  v1::StartGameRequest request;
  request.mutable_dictionary()->set_name("common");
  request.set_word(word);
  request.set_misses(26);
  ASSIGN_OR_RETURN(const auto response,
                   chooser.Call(&api::ChooserStub::StartGame, request, api::kLongCall));
  return response.game();
}

absl::StatusOr<v1::Game> GuessOn(const api::ChooserClient& chooser, const std::string& id, int turn,
                                 char letter) {
  v1::GuessRequest request;
  request.set_game_id(id);
  request.set_turn(turn);
  request.set_letter(std::string(1, letter));
  ASSIGN_OR_RETURN(auto response, chooser.Call(&api::ChooserStub::Guess, request, api::kLongCall));
  return std::move(*response.mutable_game());
}

absl::StatusOr<v1::Game> ReadOn(const api::ChooserClient& chooser, const std::string& id) {
  v1::GetGameRequest request;
  request.set_game_id(id);
  ASSIGN_OR_RETURN(const auto response,
                   chooser.Call(&api::ChooserStub::GetGame, request, api::kLongCall));
  return response.game();
}

std::vector<const google::protobuf::MethodDescriptor*> MethodsOf(const std::string& role) {
  const google::protobuf::ServiceDescriptor* service =
      (role == "chooser" ? v1::Game::descriptor() : v1::GetGuessRequest::descriptor())
          ->file()
          ->service(0);
  std::vector<const google::protobuf::MethodDescriptor*> methods(service->method_count());
  for (int i = 0; i < service->method_count(); ++i) methods[i] = service->method(i);
  return methods;
}

std::string PathOf(const google::protobuf::MethodDescriptor* method) {
  return absl::StrCat("/", method->service()->full_name(), "/", method->name());
}

absl::StatusOr<std::vector<std::string>> CallWithBytes(
    const std::shared_ptr<grpc::Channel>& channel, const std::string& path,
    const std::string& bytes, std::chrono::milliseconds limit) {
  grpc::CompletionQueue queue;
  const auto done = [&] {
    void* tag = nullptr;
    bool ok = false;
    return queue.Next(&tag, &ok) && ok;
  };
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + limit);
  const auto call = grpc::GenericStub(channel).PrepareCall(&context, path, &queue);
  call->StartCall(&queue);
  std::vector<std::string> replies;
  if (done()) {
    const grpc::Slice request(bytes);
    call->WriteLast(grpc::ByteBuffer(&request, 1), {}, &queue);
    done();
    for (grpc::ByteBuffer reply; call->Read(&reply, &queue), done();) {
      grpc::Slice slice;
      Must(rpc::FromGrpc(reply.DumpToSingleSlice(&slice)));
      replies.emplace_back(slice.begin(), slice.end());
    }
  }
  grpc::Status status;
  call->Finish(&status, &queue);
  done();
  if (!status.ok()) return rpc::FromGrpc(status);
  return replies;
}

bool IsHealthy(const std::string& address, const Arguments& flags) {
  Launch probe = {.command = flags};
  probe.command.insert(probe.command.begin(), {std::string(HANGMAN_BIN_DIR) + "/hangman-chooser",
                                               "--check-health", "--listen", address});
  return Process(probe).Wait().status == 0;
}

std::string MetricsOf(const ServiceProcess& service) {
  const std::string url = "http://" + AddressAfter(service.err(), "metrics on ") + "/metrics";
  return Process({.command = {"curl", "--silent", "--fail", url}}).Wait().out;
}

}  // namespace hangman
