// Finds out whether a bot reads the list that it is given, by giving it words that no language has.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "cli_client/referee/clocked_player.h"
#include "runtime/word_files/named_dictionary.h"

namespace hangman::check {

// It has the alphabet of `list`, but its words of one common length use only the last three
// letters.
absl::StatusOr<std::shared_ptr<const word_files::NamedDictionary>> MakeUpList(
    const words::Dictionary& list);

// What shows that `bot`, which was started with that list, plays by another. Nothing if there is no
// sign of it.
std::optional<std::string> SignOfOwnList(const words::Dictionary& made_up,
                                         referee::ClockedPlayer& bot);

}  // namespace hangman::check
