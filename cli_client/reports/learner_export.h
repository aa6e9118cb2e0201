#pragma once

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "cli_client/api/client.h"

namespace hangman::reports {

// Lists one of the learner's tables as TSV or JSON, in a new file or else on standard output.
absl::Status ExportTable(const api::GuesserClient& guesser, v1::LearntGame game,
                         const std::optional<std::string>& file, bool json);

}  // namespace hangman::reports
