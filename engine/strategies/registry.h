// Finds strategies by name. registry.def lists them.
#pragma once

#include <span>

#include "absl/status/statusor.h"
#include "engine/strategies/chooser.h"
#include "engine/strategies/guesser.h"

namespace hangman::strategies {

#define CHOOSER(function) Chooser function();
#define GUESSER(function) Guesser function();
#include "engine/strategies/registry.def"
#undef CHOOSER
#undef GUESSER

// The strategies that play where none is named.
inline constexpr absl::string_view kDefaultChooser = "random";
inline constexpr absl::string_view kDefaultGuesser = "perfect";
// The one whose choice of family is shown.
inline constexpr absl::string_view kTextbookCheat = "evil";
// The one that advises a person, or looks for their word.
inline constexpr absl::string_view kAdvisingGuesser = "likely";
// Those that rate every letter at once for a guide: while a word of the list fits, and after that.
inline constexpr absl::string_view kGuideGuesser = "coverage";
inline constexpr absl::string_view kUnlistedGuideGuesser = "ngram";

// Each with its default parameters.
std::span<const Chooser> Choosers();
std::span<const Guesser> Guessers();

// `strategy` is NAME or NAME:PARAMETERS.
absl::StatusOr<Chooser> MakeChooser(absl::string_view strategy);
absl::StatusOr<Guesser> MakeGuesser(absl::string_view strategy);

// `side` is "chooser" or "guesser".
absl::Status UnknownStrategyError(absl::string_view side, absl::string_view name,
                                  std::span<const absl::string_view> names);

}  // namespace hangman::strategies
