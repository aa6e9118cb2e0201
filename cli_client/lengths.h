#pragma once

#include "cli_client/arguments.h"
#include "engine/words/lengths.h"
#include "hangman/v1/common.pb.h"

namespace hangman {

// The lengths of `list` within `range`, or all of them.
absl::StatusOr<Lengths> LengthsIn(const v1::DictionaryInfo& list, std::optional<LengthRange> range);
LengthRange RangeOf(const Lengths& lengths);

}  // namespace hangman
