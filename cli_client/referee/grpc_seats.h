#pragma once

#include <memory>
#include <string>

#include "cli_client/clients.h"
#include "cli_client/referee/seat.h"

namespace hangman {

std::unique_ptr<Seat> NewSeat(ChooserClient client, std::string strategy,
                              v1::DictionaryRef dictionary);
std::unique_ptr<Seat> NewSeat(GuesserClient client, std::string strategy,
                              v1::DictionaryRef dictionary);

}  // namespace hangman
