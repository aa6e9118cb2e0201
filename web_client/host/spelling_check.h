// Finds the typos in a teacher's words, before pupils get them.
#pragma once

#include "absl/status/status.h"
#include "hangman/v1/host.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::host {

absl::Status FindMisspellings(const word_files::Catalog& catalog,
                              const v1::CheckSpellingRequest& request,
                              v1::CheckSpellingResponse& response);

}  // namespace hangman::host
