// `evil` has no choice in how it answers, so a game against it is a puzzle for one player: find
// the line of guesses with the fewest misses. This is a beam search for that line.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

// How many lines are followed at each step; those that leave the fewest words.
constexpr size_t kBeamWidth = 1000;

struct Line {
  rules::Candidates left;
  words::LetterSet unguessed;
  words::Word guesses;
};

// The best lines one guess longer than some others. A line's words are worked out only once it
// has made the cut.
class Beam {
 public:
  void Offer(const Line& from, words::Letter letter, const rules::Family& family) {
    offers_.push_back({.from = &from, .letter = letter, .family = family});
  }

  // Leaves out any line whose words are in `seen`: an earlier line reached them with no more
  // misses.
  std::vector<Line> Cut(absl::flat_hash_set<words::WordSet>& seen) {
    std::ranges::stable_sort(offers_, {}, [](const Step& step) { return step.family.size; });
    std::vector<Line> lines;
    for (const Step& step : offers_) {
      if (lines.size() == kBeamWidth) break;
      Line line = *step.from;
      line.left.Narrow(step.letter, step.family.places);
      if (!seen.insert(line.left.words()).second) continue;
      line.unguessed.erase(step.letter);
      line.guesses.push_back(step.letter);
      lines.push_back(std::move(line));
    }
    return lines;
  }

 private:
  struct Step {
    const Line* from;
    words::Letter letter;
    rules::Family family;
  };

  std::vector<Step> offers_;
};

void Extend(const Line& line, Beam& hits, Beam& misses) {
  const int words = line.left.size();
  const words::LetterCounts holders = line.left.CountHolders(line.unguessed);
  for (const words::Letter letter : line.unguessed) {
    if (holders[letter] == 0) continue;
    const rules::Family family = line.left.LargestFamily(letter);
    if (family.size < words) (family.places.empty() ? misses : hits).Offer(line, letter, family);
  }
}

// The guesses that leave `evil` with one word. Empty if the search is stopped.
std::vector<int> FindLine(const rules::Candidates& candidates, words::LetterSet unguessed,
                          search::SearchBudget& budget) {
  std::vector<Line> lines = {{.left = candidates, .unguessed = unguessed}};
  absl::flat_hash_set<words::WordSet> seen;
  // One round for each number of misses. Within it, hits are free and are followed to their end.
  while (!lines.empty()) {
    std::vector<std::vector<Line>> steps;  // Keeps alive what the offers refer to.
    Beam misses;
    while (!lines.empty()) {
      if (lines.front().left.size() == 1) {
        return {lines.front().guesses.begin(), lines.front().guesses.end()};
      }
      Beam hits;
      for (const Line& line : steps.emplace_back(std::move(lines))) {
        if (!budget.Spend(line.left.size() + 100)) return {};
        Extend(line, hits, misses);
      }
      lines = hits.Cut(seen);
    }
    lines = misses.Cut(seen);
  }
  return {};
}

// Null if that would pass the memory limit, or if the search is stopped.
search::Memo::List LineFrom(const rules::Candidates& candidates, words::LetterSet unguessed,
                            search::SearchBudget& budget) {
  const words::SetKey key = search::KeyFor(candidates.key(), search::Question::kHuntersLine);
  return budget.Remember<std::vector<int>>(key, [&]() -> std::optional<std::vector<int>> {
    // The lines of a round, with their offers, and the sets that were seen.
    const search::SearchBudget::Reservation memory =
        budget.Reserve(std::min<int64_t>(int64_t{candidates.size()} << 15, 8 << 20) +
                       (int64_t{512} * candidates.size()));
    if (memory == nullptr) return std::nullopt;
    std::vector<int> line = FindLine(candidates, unguessed, budget);
    if (line.empty()) return std::nullopt;
    return line;
  });
}

bool AnswersFitEvil(const rules::Position& position, rules::Candidates candidates) {
  for (const words::Letter letter : position.guessed_in_order()) {
    if (candidates.LargestFamily(letter).places != position.AnswerTo(letter)) return false;
    candidates.Narrow(letter, position.AnswerTo(letter));
  }
  return position.wrong_words().empty();
}

Advice AdviseAgainstEvil(const GuesserTurn& turn, search::SearchBudget& budget) {
  const rules::Position& position = turn.position;
  const rules::Candidates& candidates = turn.candidates;
  const rules::Candidates opening(candidates.table());
  if (candidates.size() <= 1 || !AnswersFitEvil(position, opening)) {
    return PerfectGuesser().Advise(turn, budget);
  }
  Advice advice = CoverageGuesser().Advise(turn, budget);

  // Keep to the line from the opening while the game is on it: a fresh search might find a worse
  // one.
  const words::WordView played = position.guessed_in_order();
  search::Memo::List line = LineFrom(opening, position.alphabet().all(), budget);
  size_t next = played.size();
  if (line == nullptr || line->size() <= next ||
      !std::ranges::equal(played, std::span(*line).first(next))) {
    line = LineFrom(candidates, position.unguessed(), budget);
    next = 0;
  }
  advice.limit_reached = line == nullptr;
  if (line != nullptr) advice.letter = static_cast<words::Letter>((*line)[next]);
  return advice;
}

}  // namespace

Guesser HunterGuesser() {
  return {
      .name = "hunter",
      .summary = "plans the cheapest line against evil; else plays perfect",
      .without_candidates = NgramGuesser,
      .advise = AdviseAgainstEvil,
  };
}

}  // namespace hangman::strategies
