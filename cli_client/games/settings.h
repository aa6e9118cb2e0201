// What a person's game is played with, and the questions that settle it.
#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "cli_client/api/lengths.h"
#include "hangman/v1/chooser.pb.h"

namespace hangman::games {

struct Settings {
  std::string strategy;
  api::LengthRange lengths;
  int misses;
  bool show_count;
};

// Those of the settings that were given as flags.
struct GivenSettings {
  std::optional<std::string> strategy;
  std::optional<api::LengthRange> lengths;
  std::optional<int> misses;
  std::optional<bool> show_count;
};

// In all of these, `offer` describes one dictionary.

// The given settings, if the chooser can play them, with defaults for the others.
absl::StatusOr<Settings> WithDefaults(const GivenSettings& given,
                                      const v1::DescribeChooserResponse& offer);

// Asks for each setting that is not in `given`; Enter keeps it as it is. False if the input ends.
bool AskSettings(const GivenSettings& given, const v1::DescribeChooserResponse& offer,
                 Settings& settings);

}  // namespace hangman::games
