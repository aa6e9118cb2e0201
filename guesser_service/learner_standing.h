#pragma once

#include "absl/status/statusor.h"
#include "engine/search/honest/solutions.h"
#include "guesser_service/hangman_trainer.h"

namespace hangman::guesser_service {

// How a learner with `outcomes` compares with an untrained one and with the best guesser, in the
// games of `trainer`.
absl::StatusOr<v1::LearnerStanding> StandingOf(const learning::OutcomeTable& outcomes,
                                               const HangmanTrainer& trainer,
                                               search::Solutions& solutions,
                                               search::SearchBudget& budget);

}  // namespace hangman::guesser_service
