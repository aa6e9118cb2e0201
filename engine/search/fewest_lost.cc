#include "engine/search/fewest_lost.h"

#include <algorithm>
#include <array>
#include <limits>

namespace hangman::search {
namespace {

// How many letters are played out at each depth. The best of one round go on to the next.
constexpr std::array<int, kDeepestPlayout> kLettersCompared = {10, 6, 4, 3};

// Smaller groups are played out by `coverage` sooner than they are looked up.
constexpr int kSmallestRemembered = 16;

constexpr int kNoLimit = std::numeric_limits<int>::max();

class FewestLost {
 public:
  FewestLost(Splitter& splitter, SearchBudget& budget) : splitter_(splitter), budget_(budget) {}

  words::Letter Choose(Group& group, int spare_misses, int depth) {
    const LetterSurvey survey = splitter_.Inspect(group);
    if (depth == 0) return survey.likeliest();
    words::Word letters = survey.Likeliest(kLettersCompared[0]);
    for (int round = 0; round < depth && letters.size() > 1; ++round) {
      const int kept = round + 1 < depth ? kLettersCompared[round + 1] : 1;
      letters = KeepBest(group, letters, kept, spare_misses, round);
    }
    return letters.front();
  }

 private:
  // The `kept` letters that lose the fewest words, best first. A tie goes to the earlier.
  words::Word KeepBest(const Group& group, const words::Word& letters, int kept, int spare_misses,
                       int depth) {
    words::Word best;
    absl::InlinedVector<int, 16> losses;
    for (const words::Letter letter : letters) {
      const int limit = std::ssize(best) == kept ? losses.back() : kNoLimit;
      const int lost = LostAfter(group, letter, spare_misses, depth, limit);
      if (lost == 0) return {letter};
      if (lost >= limit) continue;
      const auto rank = std::ranges::upper_bound(losses, lost) - losses.begin();
      best.insert(best.begin() + rank, letter);
      losses.insert(losses.begin() + rank, lost);
      best.resize(std::min<size_t>(best.size(), kept));
      losses.resize(best.size());
    }
    return best;
  }

  // The words lost by guessing `letter` and playing on at `depth`; exact if below `limit`.
  int LostAfter(const Group& group, words::Letter letter, int spare_misses, int depth, int limit) {
    int lost = 0;
    for (const Family& family : splitter_.Split(group, letter)) {
      lost += Lost(family, spare_misses - family.cost(), depth);
      if (lost >= limit) break;
    }
    return lost;
  }

  int Lost(Group group, int spare_misses, int depth) {
    if (spare_misses < 0) return group.size();
    if (group.size() <= spare_misses + 1 || !budget_.Spend(int64_t{2} * group.size())) return 0;

    const bool remembered = depth > 0 || group.size() >= kSmallestRemembered;
    words::SetKey key;
    if (remembered) {
      key = KeyFor(splitter_.KeyOf(group), Question::kWordsLost, spare_misses, depth);
      if (const std::optional<uint32_t> lost = budget_.memo().Find(key)) {
        return static_cast<int>(*lost);
      }
    }
    const int64_t start = budget_.spent();
    const int lost =
        depth > 0 && Lost(group, spare_misses, depth - 1) == 0
            ? 0
            : LostAfter(group, Choose(group, spare_misses, depth), spare_misses, depth, kNoLimit);
    if (remembered && !budget_.stopped()) budget_.memo().Store(key, lost, budget_.spent() - start);
    return lost;
  }

  Splitter& splitter_;
  SearchBudget& budget_;
};

}  // namespace

words::Letter FewestLostLetter(Splitter& splitter, Group group, int spare_misses, int depth,
                               SearchBudget& budget) {
  return FewestLost(splitter, budget).Choose(group, spare_misses, depth);
}

}  // namespace hangman::search
