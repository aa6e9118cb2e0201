#include "cli_client/referee/result.h"

#include "absl/strings/str_cat.h"
#include "engine/base/text.h"

namespace hangman::referee {

std::string DescribeForfeit(const GameResult& result) {
  return absl::StrCat(
      NameOf(result.ending), " by the ", api::NameOf(result.loser), " at ", result.pattern,
      result.guessed.empty() ? "" : " after " + base::Quote(result.guessed), ": ", result.reason);
}

}  // namespace hangman::referee
