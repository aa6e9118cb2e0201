#include "runtime/store/learnt_table.h"

#include <algorithm>
#include <iterator>

#include "engine/base/status_macros.h"

namespace hangman::store {

absl::StatusOr<std::shared_ptr<const LearntTable::Contents>> LearntTable::Read() {
  // The store is asked outside the lock, so that a store that is down delays all callers at once,
  // and not one after another.
  int64_t since = revision_;
  ASSIGN_OR_RETURN(LearntChanges changes, store_->Read(name_, since));
  const base::MutexLock lock(mutex_);
  while (true) {
    if (epoch_ != changes.epoch) {
      copy_ = std::make_shared<Copy>();
      revision_ = 0;
      epoch_ = changes.epoch;  // Last, so that an exception cannot leave the old copy in use.
    }
    if (since == revision_) {
      if (changes.revision != since) Apply(changes);
      if (!changes.more) break;
    }
    since = revision_;
    ASSIGN_OR_RETURN(changes, store_->Read(name_, since));
  }
  ++copy_->readers;
  return std::shared_ptr<const Contents>(&copy_->contents,
                                         [copy = copy_](const Contents*) { --copy->readers; });
}

void LearntTable::Apply(const LearntChanges& changes) {
  if (changes.starts_over || copy_->readers > 0) {
    const auto fresh = std::make_shared<Copy>();
    if (!changes.starts_over) fresh->contents = copy_->contents;
    copy_ = fresh;
  }
  for (const auto& [position, credit] : changes.credits) {
    copy_->contents.outcomes.Set(position, credit);
  }
  copy_->contents.games = changes.games;
  revision_ = changes.revision;
}

absl::StatusOr<bool> LearntTable::Learn(Lesson lesson) {
  learning::Credits& rest = lesson.credits;
  while (lesson.id.empty() && rest.size() > kPositionsAtATime) {
    const auto part = rest.end() - kPositionsAtATime;
    const Lesson piece = {
        .credits = {std::make_move_iterator(part), std::make_move_iterator(rest.end())}};
    RETURN_IF_ERROR(store_->Learn(name_, piece).status());
    rest.erase(part, rest.end());
  }
  return store_->Learn(name_, lesson);
}

}  // namespace hangman::store
