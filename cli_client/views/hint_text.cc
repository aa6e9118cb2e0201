#include "cli_client/views/hint_text.h"

#include "absl/strings/str_cat.h"
#include "engine/base/text.h"

namespace hangman {

std::vector<std::string> DescribeHint(const v1::GetGuessRequest& request,
                                      const v1::GetGuessResponse& hint) {
  const std::string& adviser = hint.turned_to().empty() ? request.strategy() : hint.turned_to();
  std::vector<std::string> sentences = {
      absl::StrCat("Guess ", Quote(hint.letter()), ", says ", adviser, "."),
      absl::StrCat(hint.candidates() == 0 ? "No word" : Counted(hint.candidates(), "word"), " of ",
                   Quote(request.dictionary().name()), hint.candidates() > 1 ? " fit " : " fits ",
                   request.position().pattern())};
  if (!hint.turned_to().empty()) {
    absl::StrAppend(&sentences.back(), ", so ", request.strategy(), " turned to ", adviser);
  }
  sentences.back() += ".";
  if (hint.has_forced_win()) {
    sentences.push_back(absl::StrCat(
        "With ", Counted(request.position().misses_left(), "miss", "misses"), " left, ",
        hint.forced_win() ? "this guess is proven to win, whichever it is."
                          : "no guess is sure to win."));
  }
  if (hint.limit_reached()) {
    sentences.emplace_back("The search hit its limit, so there may be a better guess.");
  }
  return sentences;
}

}  // namespace hangman
