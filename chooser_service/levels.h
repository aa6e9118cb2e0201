// The levels that a front end offers in place of the strategies, and the lists that suit a person.
#pragma once

#include "hangman/v1/chooser.pb.h"

namespace hangman::chooser_service {

void AddLevels(v1::DescribeChooserResponse& offer);

}  // namespace hangman::chooser_service
