#pragma once

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "hangman/v1/chooser.pb.h"
#include "runtime/solution_files/solution_catalog.h"
#include "runtime/word_files/catalog.h"

namespace hangman::chooser_service {

// Answers in games that the caller keeps. Each is set up anew from its question.
absl::StatusOr<v1::AnswerBatchResponse> AnswerQuestions(const word_files::Catalog& catalog,
                                                        solution_files::SolutionCatalog& solutions,
                                                        const v1::AnswerBatchRequest& request,
                                                        search::SearchBudget& budget);

}  // namespace hangman::chooser_service
