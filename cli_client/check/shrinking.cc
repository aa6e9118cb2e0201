#include "cli_client/check/shrinking.h"

#include "absl/time/clock.h"
#include "engine/base/status_macros.h"

namespace hangman::check {

absl::StatusOr<Finding> Shrink(
    Finding found, absl::FunctionRef<absl::StatusOr<Finding>(const GameScript&)> judge) {
  const absl::Time deadline = absl::Now() + absl::Seconds(15);
  for (int drop = 0;
       found.game && drop + 1 < std::ssize(found.game->script.letters) && absl::Now() < deadline;) {
    GameScript shorter = found.game->script;
    shorter.letters.erase(shorter.letters.begin() + drop++);
    ASSIGN_OR_RETURN(const Finding other, judge(shorter));
    if (other.verdict < found.verdict || !other.game) continue;
    found = other;
    drop = 0;
  }
  return found;
}

}  // namespace hangman::check
