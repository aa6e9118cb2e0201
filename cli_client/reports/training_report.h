#pragma once

#include <span>
#include <string>

#include "hangman/v1/learner.pb.h"

namespace hangman::reports {

// Such as "41.5% won".
std::string DescribePoint(const v1::TrainRequest& request, const v1::TrainResponse& point);

// `curve` ends early if the training was stopped.
void PrintTraining(const v1::TrainRequest& request, std::span<const v1::TrainResponse> curve);
void PrintTrainingJson(const v1::TrainRequest& request, std::span<const v1::TrainResponse> curve);

}  // namespace hangman::reports
