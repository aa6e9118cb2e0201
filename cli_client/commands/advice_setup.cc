#include "cli_client/commands/advice_setup.h"

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/commands/common_flags.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::commands {

void AddAdviceFlags(flags::Command& command, AdviceFlags& flags) {
  command.AddOption({"--guesser", "G",
                     absl::StrCat("STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND\n(default ",
                                  strategies::kAdvisingGuesser, ")")},
                    flags.guesser, api::Endpoint::Parse);
  command.AddOption(DictionaryFlag(word_files::kEnglish), flags.dictionary, flags::ParseText);
  AddSeedFlag(command, flags.seed);
}

absl::StatusOr<AdviceSetup> AdviceSetup::Connect(ClientSetup& client, const AdviceFlags& flags) {
  v1::DictionaryRef asked = rpc::MakeRef(std::string(word_files::kEnglish));
  if (flags.dictionary) {
    ASSIGN_OR_RETURN(asked, client.lists.Resolve(*flags.dictionary));
  }
  ASSIGN_OR_RETURN(const api::GuesserClient guesser,
                   client.connector.ConnectGuesser(flags.guesser));
  absl::StatusOr<v1::DescribeGuesserResponse> offer = api::Describe(guesser, asked);
  if (!flags.dictionary &&
      absl::IsInvalidArgument(offer.status())) {  // The service lacks that list.
    offer = api::Describe(guesser, rpc::MakeRef(std::string(word_files::kDefaultDictionary)));
  }
  RETURN_IF_ERROR(offer.status());
  ASSIGN_OR_RETURN(const words::Alphabet alphabet, rpc::AlphabetOf(offer->dictionaries(0)));
  AdviceSetup setup = {.guesser = guesser, .offer = *offer, .alphabet = alphabet};
  setup.request.set_strategy(api::AdviserOf(flags.guesser, *offer));
  *setup.request.mutable_dictionary() = rpc::RefTo(setup.list(), asked);
  if (flags.seed) setup.request.set_seed(*flags.seed);
  return setup;
}

}  // namespace hangman::commands
