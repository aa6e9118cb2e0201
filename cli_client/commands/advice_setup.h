// What `hint` and `choose` have in common: a guesser that is ready to be asked.
#pragma once

#include <optional>
#include <string>

#include "cli_client/commands/client_setup.h"

namespace hangman::commands {

struct AdviceFlags {
  api::Endpoint guesser;
  std::optional<std::string> dictionary;
  std::optional<uint64_t> seed;
};

void AddAdviceFlags(flags::Command& command, AdviceFlags& flags);

struct AdviceSetup {
  // `client` must outlive it.
  static absl::StatusOr<AdviceSetup> Connect(ClientSetup& client, const AdviceFlags& flags);

  const v1::DictionaryInfo& list() const { return offer.dictionaries(0); }

  api::GuesserClient guesser;
  v1::DescribeGuesserResponse offer;
  words::Alphabet alphabet;
  v1::GetGuessRequest request;  // All but the position.
};

}  // namespace hangman::commands
