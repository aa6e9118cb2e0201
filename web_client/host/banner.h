#pragma once

#include <string>

#include "absl/status/status.h"

namespace hangman::host {

// Tells the host where the page is. `shared` is whether other devices can reach it.
absl::Status PrintBanner(const std::string& url, const std::string& token, bool shared, bool json);

}  // namespace hangman::host
