#include "engine/search/honest/loss_search.h"

#include <algorithm>

#include "absl/cleanup/cleanup.h"
#include "absl/container/inlined_vector.h"
#include "absl/time/clock.h"
#include "engine/base/invariant.h"
#include "engine/search/honest/letter_queue.h"

namespace hangman::search {
namespace {

// Two of the bounds cost a search, so they are used only where they tend to pay, as measured on
// ENABLE. The one from a miss less needs losses that are a fair share of the weight.
constexpr double kLeastShareForMissLess = 1.0 / 30;
// The one from a free miss needs a limit that is a small share of it, and hits that nearly reach
// the limit.
constexpr double kMostShareForFreeMiss = 0.25;
constexpr double kLeastHitsForFreeMiss = 0.7;

// Threads tell each other when they are at a set of this many words.
constexpr int kSmallestShared = 48;

bool IsBelowShare(Weight part, double share, Weight whole) {
  return static_cast<double>(part) < share * static_cast<double>(whole);
}

// A family whose loss is still to be found.
struct Branch {
  const Survey::Hit* hit;  // Null for the miss.
  const Tally* family;
  int misses;
  Weight at_least;
  Weight* counted_in;
};

// One set's keys lead to neighbouring buckets, as they are often asked for together.
words::SetKey LossKey(const Tally& set, int misses) { return {set.low, set.high + misses}; }

}  // namespace

// What is known of a loss.
struct LossSearch::Known {
  bool Settles(Weight limit) const { return exact || at_least >= limit; }

  Weight at_least = 0;
  bool exact = false;
};

struct LossSearch::Guess {
  words::Letter letter;
  int misses;
  Weight limit;
  Weight miss_loses = 0;  // At least.
  bool hits_only = false;
  // Whether to stop at a family that another thread is at, rather than join it there.
  bool may_postpone = false;
};

// What a guess loses at least.
struct LossSearch::Sum {
  Weight all() const { return hits + miss; }

  Weight hits = 0;
  Weight miss = 0;
  bool postponed = false;
};

LossSearch::LossSearch(const WeightedIndex& weighted, SearchBudget& budget, int64_t work,
                       absl::Time deadline)
    : surveyor_(weighted),
      budget_(budget),
      answers_(budget.memo().answers()),
      claims_(budget.memo().claims()),
      work_ends_(budget.spent() + work),
      deadline_(deadline) {
  surveys_.push_back(std::make_unique<Survey>());
}

const Survey& LossSearch::Start(std::span<const Item> items) {
  surveyor_.SurveyItems(items, *surveys_[0]);
  gave_up_ = !budget_.Spend(std::ssize(items)) || gave_up_;
  return *surveys_[0];
}

Weight LossSearch::LostAfter(words::Letter letter, int misses, Weight limit) {
  return AddFamilies(0, {.letter = letter, .misses = misses, .limit = limit}).all();
}

inline LossSearch::Known LossSearch::Recall(const Tally& set, int misses) const {
  if (misses == 0) return {.at_least = set.weight(), .exact = true};
  // Each miss rules out a word, and the last word needs no miss.
  if (set.size() <= misses) return {.exact = true};
  const uint64_t packed = answers_.Find(LossKey(set, misses)).value_or(0);
  return {.at_least = static_cast<Weight>(packed >> 1), .exact = (packed & 1) != 0};
}

bool LossSearch::Settled(int misses) const { return Recall(surveys_[0]->all, misses).exact; }

void LossSearch::Enter(int depth, words::Letter letter, const Survey::Hit* hit) {
  if (depth + 1 == std::ssize(surveys_)) surveys_.push_back(std::make_unique<Survey>());
  Survey& family = *surveys_[depth + 1];
  if (hit != nullptr) {
    surveyor_.SurveyHit(*surveys_[depth], *hit, family);
  } else {
    surveyor_.SurveyMiss(*surveys_[depth], letter, family);
  }
  const int size = family.all.size();
  if (!budget_.Spend(size) || budget_.spent() > work_ends_ ||
      (size >= kSmallestShared && absl::Now() > deadline_)) {
    gave_up_ = true;
  }
}

Weight LossSearch::Lost(int depth, int misses, Weight limit) {
  const Known known = Recall(surveys_[depth]->all, misses);
  if (known.Settles(limit)) return known.at_least;
  return Search(depth, misses, limit, known.at_least);
}

Weight LossSearch::Search(int depth, int misses, Weight limit, Weight at_least) {
  if (gave_up_) return at_least;
  const Tally& set = surveys_[depth]->all;
  const words::SetKey key = LossKey(set, misses);
  const bool shared = set.size() >= kSmallestShared;
  const int64_t start = budget_.spent();
  if (shared) claims_.Take(key);
  const absl::Cleanup release = [&] {
    if (shared) claims_.Release(key);
  };
  const Weight lost = TryLetters(depth, misses, limit, at_least);
  INVARIANT(lost >= at_least && lost < set.weight());
  if (!gave_up_)
    answers_.Store(key, (lost << 1) | (lost < limit ? 1 : 0), set.size() + budget_.spent() - start);
  return lost;
}

Weight LossSearch::TryLetters(int depth, int misses, Weight limit, Weight at_least) {
  const Survey& set = *surveys_[depth];
  // 1. Each miss rules out a letter, and the last one cannot miss.
  if (set.splitting.size() <= misses) return 0;

  // 2. A letter that cannot miss is never wrong.
  const words::Letter likeliest = set.Likeliest(set.splitting);
  Prefetch(set, likeliest, misses);
  if (set.holders[likeliest].size() == set.all.size()) {
    return std::max(
        at_least,
        AddFamilies(depth, {.letter = likeliest, .misses = misses, .limit = limit}).all());
  }

  // 3. Being told a letter's places for nothing cannot hurt, which may bound the loss well enough.
  if (misses > 1 && IsBelowShare(limit, kMostShareForFreeMiss, set.all.weight())) {
    at_least = std::max(at_least, LostWithFreeMiss(depth, likeliest, misses, limit));
  }

  Weight least = kNoLimit;
  std::optional<Weight> with_miss_less;
  LetterQueue queue(set, likeliest);
  while (!queue.empty() && std::min(least, limit) > at_least && !gave_up_) {
    const Weight to_beat = std::min(least, limit);
    const words::Letter letter = queue.Take();
    if (!queue.empty()) Prefetch(set, queue.next(), misses);
    const Weight holders = set.holders[letter].weight();

    // 4. If the letter misses, the set has one miss less, and sheds at most the holders' weight.
    if (!with_miss_less &&
        (misses == 1 || (letter != likeliest &&
                         !IsBelowShare(to_beat, kLeastShareForMissLess, set.all.weight())))) {
      with_miss_less = Lost(depth, misses - 1, std::min(to_beat + holders, kNoLimit));
    }
    const Weight miss_loses = std::max<Weight>(with_miss_less.value_or(0) - holders, 0);
    if (miss_loses >= to_beat) {
      least = std::min(least, miss_loses);
      queue.DropRarer();
      continue;
    }

    // 5. Otherwise its families are searched. Its hits bound every other letter too, as in step 3.
    const Sum sum =
        AddFamilies(depth, {.letter = letter,
                            .misses = misses,
                            .limit = to_beat,
                            .miss_loses = miss_loses,
                            .may_postpone = letter != likeliest && !queue.second_pass()});
    at_least = std::max(at_least, sum.hits);
    if (sum.postponed) {
      queue.Postpone(letter);
    } else {
      least = std::min(least, sum.all());
    }
  }
  return queue.empty() && !gave_up_ ? std::max(least, at_least) : at_least;
}

Weight LossSearch::LostWithFreeMiss(int depth, words::Letter letter, int misses, Weight limit) {
  const Weight hits =
      AddFamilies(depth, {.letter = letter, .misses = misses, .limit = limit, .hits_only = true})
          .hits;
  const Survey& set = *surveys_[depth];
  if (hits >= limit || IsBelowShare(hits, kLeastHitsForFreeMiss, limit)) return hits;
  const Known missed = Recall(set.all.Without(set.holders[letter]), misses);
  if (missed.Settles(limit - hits)) return hits + missed.at_least;
  Enter(depth, letter, nullptr);
  return hits + Search(depth + 1, misses, limit - hits, missed.at_least);
}

LossSearch::Sum LossSearch::AddFamilies(int depth, const Guess& guess) {
  const Survey& set = *surveys_[depth];
  const Tally missed = set.all.Without(set.holders[guess.letter]);

  // What the memo knows may be enough.
  Sum sum;
  absl::InlinedVector<Branch, 16> open;
  for (int32_t i = set.first_hit[guess.letter]; i != Survey::kNoFamily; i = set.hits[i].next) {
    const Survey::Hit& hit = set.hits[i];
    const Known known = Recall(hit.tally, guess.misses);
    sum.hits += known.at_least;
    if (!known.exact) open.push_back({&hit, &hit.tally, guess.misses, known.at_least, &sum.hits});
  }
  // The small families are settled first, which leaves the lowest limit for the large ones.
  std::ranges::sort(open, {}, [](const Branch& branch) { return branch.family->weight(); });
  if (!guess.hits_only) {
    const Known known = Recall(missed, guess.misses - 1);
    sum.miss = std::max(known.at_least, guess.miss_loses);
    if (!known.exact) open.push_back({nullptr, &missed, guess.misses - 1, sum.miss, &sum.miss});
  }

  const size_t families = open.size();
  for (size_t i = 0; i < open.size() && sum.all() < guess.limit && !gave_up_; ++i) {
    const Branch branch = open[i];
    // If another thread is at this family, come back to it.
    if (i < families && branch.family->size() >= kSmallestShared &&
        claims_.Taken(LossKey(*branch.family, branch.misses))) {
      sum.postponed = guess.may_postpone;
      if (sum.postponed) break;
      open.push_back(branch);
      continue;
    }
    const Weight limit = guess.limit - sum.all() + branch.at_least;
    Known known = Recall(*branch.family, branch.misses);
    if (!known.Settles(limit)) {
      Enter(depth, guess.letter, branch.hit);
      known.at_least =
          Search(depth + 1, branch.misses, limit, std::max(branch.at_least, known.at_least));
    }
    *branch.counted_in += known.at_least - branch.at_least;
  }
  return sum;
}

void LossSearch::Prefetch(const Survey& set, words::Letter letter, int misses) const {
  if (misses > 1) answers_.Prefetch(LossKey(set.all.Without(set.holders[letter]), misses - 1));
  for (int32_t i = set.first_hit[letter]; i != Survey::kNoFamily; i = set.hits[i].next) {
    if (set.hits[i].tally.size() > misses) answers_.Prefetch(LossKey(set.hits[i].tally, misses));
  }
}

Weight LossSearch::LostQuicklyAfter(int depth, words::Letter letter, int misses) {
  const Survey& set = *surveys_[depth];
  const auto lost_in = [&](const Survey::Hit* hit, const Tally& family, int left) {
    if (const Known known = Recall(family, left); known.exact) return known.at_least;
    Enter(depth, letter, hit);
    const Survey& next = *surveys_[depth + 1];
    return LostQuicklyAfter(depth + 1, next.Likeliest(next.splitting), left);
  };
  Weight lost = lost_in(nullptr, set.all.Without(set.holders[letter]), misses - 1);
  for (int32_t i = set.first_hit[letter]; i != Survey::kNoFamily; i = set.hits[i].next) {
    lost += lost_in(&set.hits[i], set.hits[i].tally, misses);
  }
  return lost;
}

}  // namespace hangman::search
