// What a person's game is played with, and the questions that settle it.
#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/words/lengths.h"
#include "hangman/v1/chooser.pb.h"

namespace hangman::games {

struct Settings {
  std::string strategy;
  words::LengthRange lengths;
  int misses;
  bool show_count;
  std::string category;  // Empty for any.
};

// Those of the settings that were given as flags.
struct GivenSettings {
  std::optional<std::string> strategy;
  std::optional<words::LengthRange> lengths;
  std::optional<int> misses;
  std::optional<bool> show_count;
  std::optional<std::string> category;
};

// In all of these, `offer` describes one dictionary.

// The given settings, if the chooser can play them, with defaults for the others.
absl::StatusOr<Settings> WithDefaults(const GivenSettings& given,
                                      const v1::DescribeChooserResponse& offer);

// These ask for a setting; Enter keeps it as it is. False if the input ends.
// A script picks an opponent by its number, so only a person gets them `easiest_first`.
bool AskStrategy(const v1::DescribeChooserResponse& offer, bool easiest_first,
                 std::string& strategy);
bool AskCategory(const v1::DictionaryInfo& list, std::string& category);
// The same for each of the other settings that is not in `given`.
bool AskOthers(const GivenSettings& given, const v1::DescribeChooserResponse& offer,
               Settings& settings);

// Such as "Level: easy. The computer plays fair." Empty if the chooser does not say.
std::string DescribeLevel(const v1::DescribeChooserResponse& offer, const std::string& strategy);

}  // namespace hangman::games
