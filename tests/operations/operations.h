// What the tests of running services share.
#pragma once

#include <google/protobuf/descriptor.h>
#include <grpcpp/channel.h>

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "cli_client/api/client.h"
#include "tests/support/messages.h"
#include "tests/support/programs.h"
#include "tests/support/status.h"

namespace hangman {

// `full` under tests/operations_test.sh, and otherwise `quick`.
int Scale(int quick, int full);

// A connection of its own, which repeats no call that a server has seen.
std::shared_ptr<grpc::Channel> BareChannel(const std::string& address);

template <typename ServiceClient>
ServiceClient Connect(const std::string& address) {
  return {BareChannel(address), "the service", api::Host::kRemote,
          /*retry_time=*/absl::ZeroDuration()};
}

absl::StatusOr<v1::Game> StartOn(const api::ChooserClient& chooser, const std::string& word);
absl::StatusOr<v1::Game> GuessOn(const api::ChooserClient& chooser, const std::string& id, int turn,
                                 char letter);
absl::StatusOr<v1::Game> ReadOn(const api::ChooserClient& chooser, const std::string& id);

// Every call of the chooser's or the guesser's API.
std::vector<const google::protobuf::MethodDescriptor*> MethodsOf(const std::string& role);
std::string PathOf(const google::protobuf::MethodDescriptor* method);

// Sends any bytes to any call, and returns the replies.
absl::StatusOr<std::vector<std::string>> CallWithBytes(
    const std::shared_ptr<grpc::Channel>& channel, const std::string& path,
    const std::string& bytes, std::chrono::milliseconds limit = std::chrono::minutes(1));

// By the service's own --check-health.
bool IsHealthy(const std::string& address, const Arguments& flags = {});

// The page of a service that was given --metrics.
std::string MetricsOf(const ServiceProcess& service);

}  // namespace hangman
