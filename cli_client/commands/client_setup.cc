#include "cli_client/commands/client_setup.h"

#include <filesystem>

#include "runtime/flags/shared_flags.h"

namespace hangman::commands {

void AddClientFlags(flags::Command& command, ClientFlags& flags) {
  flags::AddReadingFlags(command, flags.reading);
  flags::AddCredentialFlags(command, flags.connect.credentials);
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
