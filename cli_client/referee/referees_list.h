#pragma once

#include <span>

#include "cli_client/embedded/connector.h"

namespace hangman {

// The words that the referee judges by. `argument` is a file or a bundled list, or else the name of
// a list in the first of `choosers` to have one.
absl::StatusOr<const NamedDictionary*> FindRefereesList(const std::string& argument,
                                                        std::span<const Endpoint> choosers,
                                                        WordLists& lists, Connector& connector);

}  // namespace hangman
