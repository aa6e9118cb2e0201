#pragma once

#include <span>

#include "cli_client/embedded/connector.h"

namespace hangman::referee {

// The words that the referee judges by. `argument` is a file or a bundled list, or else the name of
// a list in the first of `choosers` to have one.
absl::StatusOr<const word_files::NamedDictionary*> FindRefereesList(
    const std::string& argument, std::span<const api::Endpoint> choosers, api::WordLists& lists,
    embedded::Connector& connector);

}  // namespace hangman::referee
