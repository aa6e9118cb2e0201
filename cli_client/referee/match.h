#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/referee/clocked_player.h"
#include "cli_client/referee/report.h"
#include "cli_client/services.h"

namespace hangman {

struct MatchOptions {
  std::vector<Endpoint> choosers;  // At least one of each.
  std::vector<Endpoint> guessers;

  // At most one of these three.
  std::optional<int> games;
  bool all_words = false;
  std::optional<std::string> words_file;

  std::optional<LengthRange> lengths;
  int misses = kDefaultMisses;
  std::string dictionary = std::string(kDefaultDictionary);
  std::optional<std::string> guesser_dictionary;
  std::optional<uint64_t> seed;

  TimeLimits rules;
  std::optional<int> concurrency;
  std::optional<std::string> journal;
  bool resume = false;
  bool learn = false;

  // As in Pairing, with the pairing's title.
  std::function<void(const std::string&, const RefereedGame&)> watch;
};

// Plays every chooser against every guesser. A dead player ends its own pairings only, but it is an
// error if not one pairing can begin.
absl::StatusOr<MatchReport> RunMatch(const MatchOptions& options, Services& services);

}  // namespace hangman
