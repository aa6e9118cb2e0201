#include "cli_client/commands/client_setup.h"

#include <filesystem>

#include "cli_client/terminal/console.h"
#include "runtime/flags/shared_flags.h"

namespace hangman {

void AddClientFlags(Command& command, ClientFlags& flags) {
  AddReadingFlags(command, flags.reading);
  AddCredentialFlags(command, flags.connect.credentials);
  AddSearchFlags(command, flags.connect.limits);
}

ClientSetup::ClientSetup(const ClientFlags& flags)
    : lists(flags.reading, Warn), connector(lists, flags.connect) {}

GameLocation LocationFor(const Endpoint& chooser, const std::string& dictionary,
                         const ReadingOptions& reading) {
  GameLocation location = {.reading = reading};
  if (chooser.address) location.address = chooser.address->ToString();
  std::error_code ignored;
  if (reading.phrases || NamesFile(dictionary))
    location.dictionary_file = std::filesystem::absolute(dictionary, ignored);
  return location;
}

}  // namespace hangman
