#pragma once

#include <optional>
#include <string>

#include "cli_client/check/findings.h"
#include "cli_client/check/likeness.h"

namespace hangman::check {

struct CheckOptions {
  std::optional<ReferenceStrategy> like;
  std::optional<uint64_t> seed;
  std::optional<absl::Duration> move_timeout;
};

struct CheckedBot {
  bool passed() const;

  std::string name;
  std::optional<api::Side> side;  // Nothing if it never started.
  Findings findings;
};

// Runs every check that applies. What the bot does wrong is a finding, and no error.
absl::StatusOr<CheckedBot> CheckBot(const CheckOptions& options, const api::Endpoint& endpoint,
                                    embedded::Connector& connector,
                                    const word_files::NamedDictionary& list);

}  // namespace hangman::check
