#pragma once

#include <list>
#include <map>
#include <memory>
#include <string>

#include "cli_client/api/endpoint.h"
#include "cli_client/bots/line_bot.h"
#include "runtime/rpc/in_process_server.h"

namespace hangman::bots {

// Owns the bots of the exec: players: one process for each copy of a command. It must outlive their
// clients.
class BotPool {
 public:
  // `catalog` must outlive this.
  BotPool(const word_files::Catalog& catalog, BotOptions options)
      : catalog_(catalog), options_(std::move(options)) {}

  // A channel to the bot that `command` runs, as the service of that side.
  std::shared_ptr<grpc::Channel> Serve(api::Side side, const std::string& command, int copy);

  // The first LineBot::own_fault. No call may be under way.
  absl::Status OwnFault() const;

 private:
  const word_files::Catalog& catalog_;
  const BotOptions options_;
  std::map<std::pair<std::string, int>, std::shared_ptr<LineBot>> bots_;  // By command and copy.
  std::list<rpc::InProcessServer> adapters_;
};

}  // namespace hangman::bots
