#include "guesser_service/contractions.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace hangman::guesser_service {
namespace {

constexpr absl::string_view kContractions =
    "ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't he'd he'll he's here's "
    "I'd I'll I'm I've isn't it'll it's let's ma'am mustn't o'clock she'd she'll she's shouldn't "
    "that's there's they'd they'll they're they've wasn't we'd we'll we're we've weren't what's "
    "where's who's won't wouldn't y'all you'd you'll you're you've";

}  // namespace

v1::GetGuessResponse HintFromContractions(absl::string_view pattern, absl::string_view guessed) {
  const auto fits = [&](char shown, char letter) {
    return shown == '_' ? letter != '\'' && !absl::StrContains(guessed, letter) : shown == letter;
  };
  v1::GetGuessResponse hint;
  for (const absl::string_view spelling : absl::StrSplit(kContractions, ' ')) {
    const std::string word = absl::AsciiStrToLower(spelling);
    if (!std::ranges::equal(pattern, word, fits)) continue;
    v1::GetGuessResponse::LikelyWord& likely = *hint.add_likeliest();
    likely.set_word(word);
    likely.set_spelling(std::string(spelling));
  }
  const int count = hint.likeliest_size();
  hint.set_candidates(count);
  for (auto& likely : *hint.mutable_likeliest()) likely.set_chance(1.0 / count);
  for (char letter = 'a'; count > 0 && letter <= 'z'; ++letter) {
    if (absl::StrContains(guessed, letter)) continue;
    v1::GetGuessResponse::RankedLetter& ranked = *hint.add_letters();
    ranked.set_letter(std::string(1, letter));
    for (const auto& likely : hint.likeliest())
      ranked.set_words(ranked.words() + (absl::StrContains(likely.word(), letter) ? 1 : 0));
    ranked.set_chance(static_cast<double>(ranked.words()) / count);
  }
  return hint;
}

}  // namespace hangman::guesser_service
