#include "chooser_service/challenge_totals.h"

#include <algorithm>
#include <map>
#include <utility>

namespace hangman::chooser_service {

void AddTotals(v1::GetChallengeResultsResponse& results) {
  using Difficulty = v1::GetChallengeResultsResponse::Difficulty;
  std::map<int, Difficulty> words;
  std::map<int, double> misses;
  for (auto& player : *results.mutable_players()) {
    for (const auto& game : player.games()) {
      if (!game.finished()) continue;
      player.set_finished(player.finished() + 1);
      player.set_found(player.found() + (game.won() ? 1 : 0));
      Difficulty& word = words[game.word()];
      word.set_word(game.word());
      word.set_finished(word.finished() + 1);
      word.set_missed(word.missed() + (game.won() ? 0 : 1));
      word.set_mean_misses((misses[game.word()] += game.misses()) / word.finished());
    }
  }
  for (const auto& [place, word] : words) *results.add_hardest() = word;
  const auto hardness = [](const Difficulty& word) {
    return std::pair(static_cast<double>(word.missed()) / word.finished(), word.mean_misses());
  };
  std::stable_sort(
      results.mutable_hardest()->begin(), results.mutable_hardest()->end(),
      [&](const Difficulty& a, const Difficulty& b) { return hardness(a) > hardness(b); });
}

}  // namespace hangman::chooser_service
