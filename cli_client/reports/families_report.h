#pragma once

#include "hangman/v1/chooser.pb.h"

namespace hangman::reports {

// The `top` largest families, and the one that is kept.
void PrintFamilies(const v1::ListFamiliesRequest& request, const v1::ListFamiliesResponse& families,
                   int top);
void PrintFamiliesJson(const v1::ListFamiliesResponse& families);

}  // namespace hangman::reports
