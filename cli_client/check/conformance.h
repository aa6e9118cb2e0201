// Whether a bot keeps the protocol.
#pragma once

#include "cli_client/check/findings.h"
#include "cli_client/referee/clocked_player.h"
#include "cli_client/referee/connected_player.h"

namespace hangman::check {

// Plays a few dozen scripted games. It stops early if the bot stalls or crashes.
void CheckPlay(const words::Dictionary& dictionary, const referee::ConnectedPlayer& bot,
               const referee::TimeLimits& limits, uint64_t seed, Findings& findings);

// The parts of the API that go beyond play, for a bot that speaks gRPC itself.
void CheckApi(const api::ChooserClient& client, const referee::ConnectedPlayer& bot,
              const word_files::NamedDictionary& list, Findings& findings);
void CheckApi(const api::GuesserClient& client, const referee::ConnectedPlayer& bot,
              const word_files::NamedDictionary& list, Findings& findings);

}  // namespace hangman::check
