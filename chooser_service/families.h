// Shows how a letter splits the candidates, and what a cheat makes of that.
#pragma once

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "hangman/v1/chooser.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::chooser_service {

absl::StatusOr<v1::ListFamiliesResponse> FamiliesFor(const word_files::Catalog& catalog,
                                                     const v1::ListFamiliesRequest& request,
                                                     search::SearchBudget& budget);

}  // namespace hangman::chooser_service
