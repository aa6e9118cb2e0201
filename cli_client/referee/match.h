#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/embedded/connector.h"
#include "cli_client/referee/clocked_player.h"
#include "cli_client/referee/match_result.h"
#include "engine/words/lengths.h"

namespace hangman::referee {

struct MatchOptions {
  bool gives_words() const { return all_words || words_file; }

  std::vector<api::Endpoint> choosers;  // At least one of each.
  std::vector<api::Endpoint> guessers;

  // At most one of these three.
  std::optional<int> games;
  bool all_words = false;
  std::optional<std::string> words_file;

  std::optional<words::LengthRange> lengths;
  int misses = rules::kDefaultMisses;
  std::string dictionary = std::string(word_files::kDefaultDictionary);
  std::optional<std::string> guesser_dictionary;
  std::optional<uint64_t> seed;

  TimeLimits limits;
  std::optional<int> concurrency;
  int jobs = 1;
  IllegalRule illegal = IllegalRule::kForfeit;
  bool regret = false;
  bool until_decided = false;  // Then `games` is the most.
  std::optional<std::string> journal;
  bool resume = false;
  bool learn = false;
};

// Hears how a match is going. A pairing's title is such as "evil against frequency".
struct MatchObserver {
  base::WarningSink warn;
  // Called as a pairing begins, and whenever more of its games are over.
  std::function<void(const std::string& title, int64_t games, int64_t scheduled)> progress;
  // Optional, and as in Pairing.
  std::function<void(const std::string& title, const RefereedGame&)> watch;
};

// Plays every chooser against every guesser. A dead player ends its own pairings only, but it is an
// error if not one pairing can begin.
absl::StatusOr<MatchResult> RunMatch(const MatchOptions& options, api::WordLists& lists,
                                     embedded::Connector& connector, const MatchObserver& observer);

}  // namespace hangman::referee
