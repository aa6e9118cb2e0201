#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace hangman::host {

// Its rows, with "#" for a dark square and " " for a light one, and with its light margin.
absl::StatusOr<std::vector<std::string>> QrCodeOf(const std::string& text);

}  // namespace hangman::host
