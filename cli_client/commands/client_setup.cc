#include "cli_client/commands/client_setup.h"

#include <filesystem>

#include "cli_client/commands/common_flags.h"
#include "runtime/flags/shared_flags.h"

namespace hangman::commands {

void AddCallingFlags(flags::Command& command, embedded::ConnectOptions& connect) {
  flags::AddCredentialFlags(command, connect.credentials);
  command.AddList({"--token-for", "HOST:PORT=FILE", "Send the token in FILE to that service alone"},
                  connect.service_tokens, embedded::ServiceToken::Parse);
  command.AddOption({"--start-timeout", "T",
                     "How long a bot or a service may take to start\n(default 10s for a bot)"},
                    connect.bots.start_timeout, ParseTime);
}

void AddClientFlags(flags::Command& command, ClientFlags& flags) {
  flags::AddReadingFlags(command, flags.reading);
  AddCallingFlags(command, flags.connect);
  flags::AddSearchFlags(command, flags.connect.limits, flags.connect.solutions);
}

ClientSetup::ClientSetup(const ClientFlags& flags)
    : lists(flags.reading, terminal::Warn), connector(lists, flags.connect) {}

state::GameLocation LocationFor(const api::Endpoint& chooser, const std::string& dictionary,
                                const word_files::ReadingOptions& reading) {
  state::GameLocation location = {.reading = reading};
  if (chooser.address) location.address = chooser.address->ToString();
  std::error_code ignored;
  if (reading.phrases || api::NamesFile(dictionary))
    location.dictionary_file = std::filesystem::absolute(dictionary, ignored);
  return location;
}

absl::Status TakeFromLocation(const state::GameLocation& location, api::Endpoint& chooser,
                              std::string& dictionary, word_files::ReadingOptions& reading) {
  if (!chooser.address && !location.address.empty()) {
    ASSIGN_OR_RETURN(chooser.address, rpc::Address::Parse(location.address));
  }
  if (dictionary.empty()) {
    dictionary = location.dictionary_file;
    const word_files::OptionNames names = reading.names;
    reading = location.reading;
    reading.names = names;
  }
  return absl::OkStatus();
}

}  // namespace hangman::commands
