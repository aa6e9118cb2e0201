#include "cli_client/referee/learners.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "cli_client/api/learner.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"

namespace hangman::referee {
namespace {

std::vector<ConnectedPlayer::Learner> LearnersAmong(ConnectedGuessers guessers) {
  std::vector<ConnectedPlayer::Learner> learners;
  for (const absl::StatusOr<ConnectedPlayer>& guesser : guessers) {
    if (!guesser.ok()) continue;
    if (const auto& learner = guesser->learner) learners.push_back(*learner);
  }
  return learners;
}

}  // namespace

system::Json TableFingerprints(ConnectedGuessers guessers) {
  system::Json fingerprints;
  for (const ConnectedPlayer::Learner& learner : LearnersAmong(guessers)) {
    fingerprints.push_back(learner.table.fingerprint());
  }
  return fingerprints;
}

absl::Status CheckCanLearn(ConnectedGuessers guessers) {
  const std::vector<ConnectedPlayer::Learner> learners = LearnersAmong(guessers);
  if (learners.empty()) {
    const auto learner =
        std::ranges::find(strategies::Guessers(), true, &strategies::Guesser::learns);
    return absl::InvalidArgumentError("--learn needs the guesser " + base::Quote(learner->name));
  }
  for (const ConnectedPlayer::Learner& learner : learners) {
    if (!learner.table.read_only()) continue;
    return absl::PermissionDeniedError("the learner of " + learner.client.label() +
                                       " is read-only");
  }
  return absl::OkStatus();
}

absl::Status TeachResults(const ConnectedPlayer& guesser, int misses,
                          std::span<const GameResult> results) {
  for (const GameResult& result : results) {
    if (result.forfeited() || !result.penalties.empty() || !guesser.learner) continue;
    RETURN_IF_ERROR(api::TeachHangman(guesser.learner->client, guesser.learner->list, misses,
                                      result.pattern, result.guessed));
  }
  return absl::OkStatus();
}

void WarnOfChangedTables(ConnectedGuessers guessers, const base::WarningSink& warn) {
  for (const ConnectedPlayer::Learner& learner : LearnersAmong(guessers)) {
    const auto now = api::DescribeLearner(learner.client, v1::LEARNT_GAME_HANGMAN);
    if (!now.ok()) {
      warn(absl::StrCat("cannot tell whether the learner was trained during the match: ",
                        now.status().message()));
    } else if (now->fingerprint() != learner.table.fingerprint()) {
      warn("the learner was trained during the match, so the seed will not repeat these games");
    }
  }
}

}  // namespace hangman::referee
