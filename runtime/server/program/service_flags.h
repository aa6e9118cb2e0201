// The flags that both services take.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/search/resources/limits.h"
#include "runtime/flags/command_line.h"
#include "runtime/rpc/channel.h"
#include "runtime/server/call_guard.h"
#include "runtime/server/program/lists.h"
#include "runtime/server/program/server.h"
#include "runtime/store/store.h"

namespace hangman::server {

struct ServiceFlags {
  rpc::Address listen;
  ServedLists lists;
  std::optional<std::string> store;
  store::StoreOptions store_options;
  search::SearchLimits limits;
  std::vector<std::string> solutions;
  GuardOptions calls;
  ServerSecurity security;
  std::optional<rpc::Address> metrics;

  // Instead of serving.
  bool check_health = false;
  std::optional<std::string> backup;
  std::optional<std::string> restore;
  bool replaces_learner = false;
};

// Those of them that "hangman serve" takes too.
void AddTlsFlags(flags::Command& command, system::KeyPair& tls);
void AddListFlags(flags::Command& command, ServedLists& lists);

// `role` is "chooser" or "guesser".
void AddServiceFlags(flags::Command& command, const std::string& role, ServiceFlags& flags);

}  // namespace hangman::server
