#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>
#include <string>

#include "cli_client/api/client.h"

namespace hangman::host {

struct HostOptions {
  api::ChooserClient chooser;
  api::GuesserClient guesser;
  std::string chooser_address;  // Empty for the embedded one.
  std::string public_url;       // Empty if only this machine can reach the page.
};

// The handlers of hangman.v1.HostService. They check no token: the gateway does that.
std::unique_ptr<grpc::Service> NewHostService(HostOptions options);

}  // namespace hangman::host
