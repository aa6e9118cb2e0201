#include "cli_client/reports/challenge_grid.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "engine/base/text.h"

namespace hangman::reports {

ChallengeGrid::ChallengeGrid(const v1::GetChallengeResultsResponse& results)
    : title(absl::StrCat("Challenge ", results.challenge(), ": ",
                         base::Counted(results.words_size(), "word"), ", ",
                         base::Counted(results.players_size(), "player"), ", kept until ",
                         DateOf(results.ends_at()))) {
  for (const std::string& word : results.words())
    words.push_back({.number = static_cast<int>(words.size()) + 1, .text = word});
  for (const auto& played : results.players()) {
    Player& player = players.emplace_back(Player{
        .name = played.name(),
    });
    player.games.resize(words.size());
    for (const Played& game : played.games()) {
      if (game.word() < 0 || game.word() >= results.words_size()) continue;
      player.games[game.word()] = game;
      if (!game.finished()) continue;
      Word& word = words[game.word()];
      ++player.finished;
      ++word.finished;
      ++(game.won() ? player.found : word.missed);
      word.misses += game.misses();
    }
  }
  std::ranges::stable_sort(players, {}, [](const Player& player) {
    base::Folded letters = base::Fold(player.name);
    std::ranges::transform(letters, letters.begin(), base::WithoutAccents);
    return letters;
  });
}

std::vector<ChallengeGrid::Word> ChallengeGrid::Hardest() const {
  std::vector<Word> hardest = words;
  std::erase_if(hardest, [](const Word& word) { return word.finished == 0; });
  std::ranges::stable_sort(hardest, std::greater(), [](const Word& word) {
    return std::pair(static_cast<double>(word.missed) / word.finished, word.mean_misses());
  });
  return hardest;
}

std::string MarkOf(const std::optional<ChallengeGrid::Played>& game) {
  if (!game) return "";
  if (!game->finished()) return "?";
  return game->won() ? absl::StrCat(game->misses()) : "X";
}

std::string DateOf(int64_t unix_seconds) {
  return absl::FormatTime("%Y-%m-%d", absl::FromUnixSeconds(unix_seconds), absl::LocalTimeZone());
}

}  // namespace hangman::reports
