#include "engine/search/splitter.h"

#include <algorithm>
#include <utility>

#include "engine/base/invariant.h"
#include "engine/search/letter_counter.h"

namespace hangman::search {
namespace {

// Whether `families` cover `group` from end to end, each with the words that give its answer.
bool AreFamiliesOf(const Families& families, const Group& group, words::Letter letter,
                   const WordIndex& index) {
  const Item* next = group.items.data();
  for (const Family& family : families) {
    const auto answers = [&](Item item) {
      return words::PlacesOf(letter, index.word(item)) == family.places;
    };
    if (family.items.data() != next || !std::ranges::all_of(family.items, answers)) return false;
    next += family.size();
  }
  return next == group.items.data() + group.size();
}

}  // namespace

words::Word LetterSurvey::Likeliest(int count) const {
  if (free) return {*free};
  words::Word letters;
  for (words::LetterSet rest = splitting; !rest.empty() && std::ssize(letters) < count;) {
    letters.push_back(words::Highest(holders, rest));
    rest.erase(letters.back());
  }
  return letters;
}

Splitter::Splitter(const WordIndex& index)
    : index_(index),
      all_(index.All()),
      copy_(index.size()),
      seen_(index.answer_count() + 1),
      counts_(index.answer_count()) {}

words::SetKey Splitter::KeyOf(const Group& group) const {
  words::SetKey key;
  for (const Item item : group.items) key += index_.key(item);
  return key;
}

LetterSurvey Splitter::Inspect(Group& group) const {
  LetterSurvey survey = {
      .holders =
          CountLetters(group.items, [&](Item item) { return index_.letters(item); }, group.open)};
  for (const words::Letter letter : group.open) {
    if (survey.holders[letter] == group.size()) {
      const std::span<const int32_t> answers = index_.answers(letter);
      const int32_t first = answers[group.items.front()];
      if (std::ranges::all_of(group.items, [&](Item item) { return answers[item] == first; })) {
        continue;
      }
      if (!survey.free) survey.free = letter;
    }
    survey.splitting |=
        words::LetterSet(static_cast<uint64_t>(survey.holders[letter] > 0) << letter);
  }
  group.open = survey.splitting;
  return survey;
}

Families Splitter::Split(const Group& group, words::Letter letter) {
  const words::LetterSet open = group.open - words::LetterSet::Of(letter);
  const std::span<const int32_t> answers = index_.answers(letter);
  if (answers.empty()) return {Family{{group.items, open}, words::Places()}};

  // A counting sort that visits only the answers that occur.
  size_t kinds = 1;
  seen_[0] = 0;
  for (size_t i = 0; i < group.items.size(); ++i) {
    const int32_t answer = answers[copy_[i] = group.items[i]];
    seen_[kinds] = answer;
    kinds += static_cast<size_t>(counts_[answer]++ == 0) & static_cast<size_t>(answer != 0);
  }
  const std::span<const int32_t> seen(seen_.data(), kinds);
  Families families;
  for (int32_t start = 0; const int32_t answer : seen) {
    const int32_t size = std::exchange(counts_[answer], start);
    if (size > 0)
      families.push_back({{group.items.subspan(start, size), open}, index_.places(answer)});
    start += size;
  }
  for (const Item item : std::span(copy_).first(group.items.size())) {
    group.items[counts_[answers[item]]++] = item;
  }
  for (const int32_t answer : seen) counts_[answer] = 0;
  INVARIANT(AreFamiliesOf(families, group, letter, index_));
  return families;
}

int Splitter::MostMissesOfCoverage(Group group, SearchBudget& budget) {
  if (group.size() == 1 || !budget.Spend(group.size())) return 0;
  int most = 0;
  const words::Letter letter = Inspect(group).likeliest();
  for (const Family& family : Split(group, letter)) {
    // A family of n words costs at most n - 1 misses.
    if (family.cost() + family.size() - 1 <= most) continue;
    most = std::max(most, family.cost() + MostMissesOfCoverage(family, budget));
  }
  return most;
}

void SortLargestFirst(Families& families) {
  std::ranges::sort(families, [](const Family& a, const Family& b) {
    if (a.size() != b.size()) return a.size() > b.size();
    const words::Places differing(a.places.bits() ^ b.places.bits());
    return !differing.empty() && b.places.contains(differing.front());
  });
}

}  // namespace hangman::search
