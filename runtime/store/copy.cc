#include "runtime/store/copy.h"

#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "runtime/store/learnt_table.h"

namespace hangman::store {

std::vector<StoredChallenge> TakeOutChallenges(std::vector<ListedGame>& games) {
  std::vector<StoredChallenge> challenges;
  std::erase_if(games, [&](const ListedGame& game) {
    if (!absl::StartsWith(game.id, kChallengePrefix)) return false;
    challenges.push_back({game.id, game.record, game.written_at + kGameLifetimeSeconds});
    return true;
  });
  return challenges;
}

absl::StatusOr<Copied> CopyStore(const Store& from, const Store& to, bool replaces_tables) {
  std::vector<std::pair<absl::string_view, Lesson>> lessons;
  for (const absl::string_view name : kLearntTables) {
    ASSIGN_OR_RETURN(const auto table, LearntTable(from.learner, name).Read());
    if (table->outcomes.size() == 0) continue;
    ASSIGN_OR_RETURN(const LearntChanges there, to.learner->Read(name, 0));
    if (!there.credits.empty() && !replaces_tables) {
      return base::Error(base::Reason::kLearnerExists,
                         absl::StrCat("the store has learnt ", name, " already"));
    }
    lessons.emplace_back(name, Lesson{.games = table->games, .credits = table->outcomes.List()});
  }

  Copied copied;
  std::string cursor;
  do {
    ASSIGN_OR_RETURN(std::vector<ListedGame> games, from.games->List(cursor));
    ASSIGN_OR_RETURN(const int64_t challenges, to.challenges->Import(TakeOutChallenges(games)));
    ASSIGN_OR_RETURN(const int64_t added, to.games->Import(games));
    copied.challenges += challenges;
    copied.games += added;
    copied.games_kept += std::ssize(games) - added;
  } while (!cursor.empty());
  do {
    ASSIGN_OR_RETURN(const std::vector<StoredChallenge> challenges, from.challenges->List(cursor));
    ASSIGN_OR_RETURN(const int64_t added, to.challenges->Import(challenges));
    copied.challenges += added;
  } while (!cursor.empty());
  for (auto& [name, lesson] : lessons) {
    copied.positions += std::ssize(lesson.credits);
    if (replaces_tables) RETURN_IF_ERROR(to.learner->Reset(name));
    RETURN_IF_ERROR(LearntTable(to.learner, name).Learn(std::move(lesson)).status());
  }
  return copied;
}

}  // namespace hangman::store
