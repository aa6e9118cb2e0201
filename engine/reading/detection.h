#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/reading/outline.h"

namespace hangman::reading {

// The name of the layout of a text that is not JSON. If it could be read in two ways that give
// different words, the refusal offers both.
absl::StatusOr<absl::string_view> DetectLayout(const Outline& outline, bool phrases);

}  // namespace hangman::reading
