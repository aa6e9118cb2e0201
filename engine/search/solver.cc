// Everything here rests on one fact: removing candidates never makes a position harder, since the
// guesser could play on as if they were there. docs/contributors/algorithms.md has the whole
// argument.

#include "engine/search/solver.h"

#include <algorithm>

#include "engine/base/invariant.h"
#include "engine/search/cover.h"

namespace hangman::search {
namespace {

// Forced misses as the memo holds them.
struct Bounds {
  static Bounds From(std::optional<uint32_t> packed) {
    if (!packed) return {};
    return {.lower = static_cast<int>(*packed >> 8), .upper = static_cast<int>(*packed & 0xFF)};
  }
  uint32_t Packed() const { return (lower << 8) | upper; }

  int lower = 0;
  int upper = words::kMaxLetters;
};

// A group's largest clique steers the move order if it forces all but this many of the spare
// misses.
constexpr int kCliqueSlack = 3;

}  // namespace

Solver::Solver(Splitter& splitter, const Cliques& cliques, SearchBudget& budget, int helper)
    : splitter_(splitter),
      cliques_(splitter.index(), cliques),
      budget_(budget),
      helper_(helper),
      work_ends_(budget.spent() + budget.limits().work) {}

std::optional<bool> Solver::CanWin(const Group& group, int spare_misses) {
  const bool wins = Wins(group, spare_misses);
  if (gave_up_) return std::nullopt;
  return wins;
}

std::optional<words::Letter> Solver::WinningLetter(Group group, int spare_misses) {
  // Every hit family is a subset of a group that can be won, so only the miss can go wrong.
  for (const words::Letter letter : splitter_.Inspect(group).Likeliest(words::kMaxLetters)) {
    words::LetterSet beside;
    const Group missed = MissFamily(group, letter, beside);
    const bool wins = missed.items.empty() || Wins(missed, spare_misses - 1);
    if (gave_up_) break;
    if (wins) return letter;
  }
  return std::nullopt;
}

ForcedMisses Solver::Solve(Group group) {
  // A letter that every word holds comes first, even if it tells none apart: it must be guessed in
  // any case, and cannot miss.
  words::LetterSet sure = group.open;
  for (const Item item : group.items) sure &= splitter_.index().letters(item);
  if (group.size() == 1) return {.letter = sure.front()};

  ForcedMisses forced = {
      .upper = splitter_.MostMissesOfCoverage(group, budget_),
      .letter = sure.empty() ? splitter_.Inspect(group).likeliest() : sure.front()};
  for (; forced.lower < forced.upper; ++forced.lower) {
    const std::optional<bool> wins = CanWin(group, forced.lower);
    if (!wins) break;
    if (!*wins) continue;
    const std::optional<words::Letter> letter =
        sure.empty() ? WinningLetter(group, forced.lower) : sure.front();
    if (letter) forced = {.lower = forced.lower, .upper = forced.lower, .letter = *letter};
    break;
  }
  INVARIANT(forced.lower <= forced.upper && forced.upper < group.size());
  return forced;
}

bool Solver::Wins(const Group& group, int spare_misses) {
  if (spare_misses < 0) return false;
  // Each miss rules out a word and a letter, and the last word needs no miss.
  if (std::min(group.size(), group.open.size()) <= spare_misses + 1) return true;

  gave_up_ = gave_up_ || !budget_.Spend(group.size()) || budget_.spent() > work_ends_;
  if (gave_up_) return false;
  const words::SetKey key = KeyFor(splitter_.KeyOf(group), Question::kBounds);
  Bounds bounds = Bounds::From(budget_.memo().Find(key));
  INVARIANT(bounds.lower <= bounds.upper && bounds.lower < group.size());
  if (spare_misses >= bounds.upper) return true;
  if (spare_misses < bounds.lower) return false;

  const int64_t start = budget_.spent();
  const bool wins = Search(group, spare_misses);
  if (gave_up_) return false;
  (wins ? bounds.upper : bounds.lower) = wins ? spare_misses : spare_misses + 1;
  budget_.memo().Store(key, bounds.Packed(), budget_.spent() - start);
  return wins;
}

bool Solver::Search(Group group, int spare_misses) {
  INVARIANT(spare_misses >= 0 && group.size() > spare_misses + 1);  // Wins has settled the rest.
  budget_.Spend(int64_t{2} * group.size());

  // 1. A clique that is too large loses.
  const LargestCliques cliques = cliques_.Count(group);
  INVARIANT(cliques.size <= group.size());
  const int slack = spare_misses + 1 - cliques.size;
  if (slack < 0) return false;

  // 2. A letter that cannot miss is never wrong.
  const LetterSurvey survey = splitter_.Inspect(group);
  INVARIANT(!survey.splitting.empty());  // Different words differ in some letter.
  if (survey.free) return WinsEveryHit(group, *survey.free, spare_misses);

  // 3. Words that too few letters cover lose.
  if (HasNoCover(group, spare_misses + 1)) return false;

  // 4. A hit family is a subset with the same misses to spare. If it is lost, so is the group,
  // whichever letter is guessed. Losses mostly hide among the words that share the largest clique's
  // stem, so those letters come first.
  const words::Word letters = OrderLetters(
      survey, slack <= kCliqueSlack ? cliques.stems : words::LetterSet(), group.size());
  if (!WinsEveryHit(group, letters.front(), spare_misses)) return false;

  // 5. So only the miss calls for another letter: find one whose miss can be won.
  words::LetterSet refuted;
  for (const words::Letter letter : letters) {
    // A miss that leaves a clique whole, with no slack left, is lost by step 1.
    if (slack == 0 && !cliques.touching_all.contains(letter)) continue;
    words::LetterSet beside;
    const Group missed = MissFamily(group, letter, beside);
    INVARIANT(missed.size() > 0 &&
              missed.size() < group.size());  // By step 2, any letter can miss.
    // If each word with this letter holds a refuted one too, this miss leaves all the words that
    // the other did, and is lost as well.
    if (!(beside & refuted).empty()) continue;
    if (Wins(missed, spare_misses - 1)) {
      return letter == letters.front() || WinsEveryHit(group, letter, spare_misses);
    }
    if (gave_up_) break;
    refuted.insert(letter);
  }
  return false;
}

bool Solver::WinsEveryHit(const Group& group, words::Letter letter, int spare_misses) {
  Families families = splitter_.Split(group, letter);
  SortLargestFirst(families);
  // One lost family is enough, and the small ones are the quickest to settle.
  if (helper_ % 2 == 0) std::ranges::reverse(families);
  return std::ranges::all_of(families, [&](const Family& family) {
    return family.places.empty() || Wins(family, spare_misses);
  });
}

bool Solver::HasNoCover(const Group& group, int size) {
  cover_words_.clear();
  for (const Item item : group.items) cover_words_.push_back(splitter_.index().letters(item));
  return ProveNoCover(cover_words_, group.open, size, budget_);
}

words::Word Solver::OrderLetters(LetterSurvey survey, words::LetterSet first, int words) const {
  for (const words::Letter letter : first) survey.holders[letter] += words;
  words::Word letters = survey.Likeliest(words::kMaxLetters);
  if (helper_ > 0 && letters.size() > 2) {
    // The first letter mostly wins. If it does not, all the others must be tried, in any order.
    // Steps of 37/64 spread any number of helpers about evenly.
    const int64_t turn = (std::ssize(letters) - 1) * (helper_ * 37 % 64) / 64;
    std::rotate(letters.begin() + 1, letters.begin() + 1 + turn, letters.end());
  }
  return letters;
}

Group Solver::MissFamily(const Group& group, words::Letter letter, words::LetterSet& beside) const {
  beside = words::LetterSet::Below(words::kMaxLetters);
  size_t size = 0;
  for (Item& item : group.items) {
    // Without branches: whether a word holds the letter cannot be predicted.
    const words::LetterSet letters = splitter_.index().letters(item);
    const auto lacks = static_cast<uint64_t>(!letters.contains(letter));
    beside &= letters | words::LetterSet(-lacks);
    std::swap(item, group.items[size]);
    size += lacks;
  }
  return {.items = group.items.first(size), .open = group.open - words::LetterSet::Of(letter)};
}

ForcedMisses TrivialBounds(const rules::Candidates& candidates, words::LetterSet unguessed) {
  return {.upper = std::min(candidates.size(), unguessed.size()) - 1,
          .letter = words::Highest(candidates.CountHolders(unguessed), unguessed),
          .searched = false};
}

}  // namespace hangman::search
