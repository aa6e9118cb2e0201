#include "cli_client/reports/challenge_grid.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "engine/base/text.h"

namespace hangman::reports {

ChallengeGrid::ChallengeGrid(const v1::GetChallengeResultsResponse& results)
    : title(absl::StrCat("Challenge ", results.challenge(), ": ",
                         base::Counted(results.words_size(), "word"), ", ",
                         base::Counted(results.players_size(), "player"), ", kept until ",
                         DateOf(results.ends_at()), results.closed() ? ", closed" : "")) {
  for (const std::string& word : results.words())
    words.push_back({.number = static_cast<int>(words.size()) + 1, .text = word});
  const auto is_word = [&](int place) { return place >= 0 && place < results.words_size(); };
  for (const auto& difficulty : results.hardest()) {
    if (!is_word(difficulty.word())) continue;
    words[difficulty.word()].difficulty = difficulty;
    hardest.push_back(words[difficulty.word()]);
  }
  for (const auto& row : results.players()) {
    Player& player = players.emplace_back(Player{.name = row.name(),
                                                 .finished = row.finished(),
                                                 .found = row.found(),
                                                 .claimed = row.claimed()});
    player.games.resize(words.size());
    for (const Played& game : row.games()) {
      if (is_word(game.word())) player.games[game.word()] = game;
      has_damage = has_damage || game.damaged();
    }
  }
  std::ranges::stable_sort(players, {}, [](const Player& player) {
    base::Folded letters = base::Fold(player.name);
    std::ranges::transform(letters, letters.begin(), base::WithoutAccents);
    return letters;
  });
}

std::string ChallengeGrid::Legend() const {
  return absl::StrCat("A number: found, with that many misses.  X: not found.  ?: not finished.",
                      has_damage ? "  !: its record is damaged." : "");
}

std::string MarkOf(const std::optional<ChallengeGrid::Played>& game) {
  if (!game) return "";
  if (game->damaged()) return "!";
  if (!game->finished()) return "?";
  return game->won() ? absl::StrCat(game->misses()) : "X";
}

std::string DateOf(int64_t unix_seconds) {
  return absl::FormatTime("%Y-%m-%d", absl::FromUnixSeconds(unix_seconds), absl::LocalTimeZone());
}

}  // namespace hangman::reports
