// Runs the checks on bots.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "cli_client/api/endpoint.h"
#include "cli_client/api/word_lists.h"
#include "cli_client/check/findings.h"
#include "cli_client/embedded/connector.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::check {

inline constexpr int kDefaultGamesCompared = 200;

struct CheckOptions {
  std::optional<api::Endpoint> like;
  // On how many games to compare. By default, a slow bot gets only those that begin within a
  // minute.
  std::optional<int> games;
  std::optional<uint64_t> seed;
  int jobs = 1;
  embedded::ConnectOptions connect;
};

struct CheckedBot {
  bool passed() const;

  api::Endpoint endpoint;
  std::optional<api::Side> side;  // Nothing if it never started.
  bool compared = false;          // Whether there was a reference, even if it did not get that far.
  Findings findings;
};

// Runs every check that applies, on `jobs` bots at a time. What a bot does wrong is a finding, and
// no error. `on_checked` hears of each bot as it is finished, from one thread at a time.
absl::StatusOr<std::vector<CheckedBot>> CheckBots(
    const CheckOptions& options, std::span<const api::Endpoint> bots, api::WordLists& lists,
    const word_files::NamedDictionary& list,
    const std::function<void(const CheckedBot&)>& on_checked);

}  // namespace hangman::check
