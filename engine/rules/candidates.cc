#include "engine/rules/candidates.h"

#include <algorithm>

namespace hangman::rules {
namespace {

// Splits `words` on each of the `open` places in turn, the side without `letter` first, which
// meets the families in the order of their patterns. `family` describes the set so far. A part no
// larger than `best` cannot hold a larger family, so most parts are counted and never built.
void FindLargest(const words::WordTable& table, words::Letter letter, words::WordSet words,
                 Family family, words::Places open, Family& best) {
  if (open.empty()) {
    best = family;
    return;
  }
  const int place = open.front();
  open.erase(place);
  const words::Column column = table.At(place, letter);
  const Family with = {.places = family.places | words::Places::Of(place),
                       .size = words.CountIn(column)};
  family.size -= with.size;
  if (family.size > best.size) {
    words::WordSet without = words;
    without.DropIn(column);
    FindLargest(table, letter, std::move(without), family, open, best);
  }
  if (with.size > best.size) {
    words.KeepIn(column);
    FindLargest(table, letter, std::move(words), with, open, best);
  }
}

// Adds the families among `words` that have at least `wanted.size` words. They all hold the letter
// in `wanted.places`, and may differ in the places that are `open`.
void CollectFamilies(const words::WordTable& table, words::Letter letter, words::WordSet words,
                     Family wanted, words::Places open, std::vector<Family>& found) {
  for (const int place : open) {
    if (words.size() < wanted.size) return;
    open.erase(place);
    const words::Column column = table.At(place, letter);
    if (words.CountIn(column) >= wanted.size) {
      words::WordSet with = words;
      with.KeepIn(column);
      CollectFamilies(table, letter, std::move(with),
                      {.places = wanted.places | words::Places::Of(place), .size = wanted.size},
                      open, found);
    }
    words.DropIn(column);
  }
  if (words.size() >= wanted.size) found.push_back({wanted.places, words.size()});
}

}  // namespace

Candidates::Candidates(const words::WordTable& table)
    : table_(&table),
      words_(words::WordSet::All(table.size())),
      hidden_(words::Places::Below(table.length())) {}

Candidates::Candidates(const words::WordTable& table, const Position& position)
    : table_(&table), hidden_(position.hidden()) {
  // The shown letters go first: they leave the fewest blocks for the other passes.
  absl::InlinedVector<words::Column, 16> shown;
  for (const int place : words::Places::Below(position.length()) - hidden_) {
    shown.push_back(table.At(place, position.shown(place)));
  }
  words_ = shown.empty() ? words::WordSet::All(table.size()) : words::WordSet::InAll(shown);
  for (const words::Letter letter : position.missed()) words_.DropIn(table.Holding(letter));
  for (const words::Letter letter : position.hits()) {
    for (const int place : hidden_) words_.DropIn(table.At(place, letter));
  }
  for (const words::Word& word : position.wrong_words()) {
    if (const std::optional<words::WordId> id = table.Find(word)) words_.Drop(*id);
  }
}

words::SetKey Candidates::key() const {
  if (size() == table_->size()) return table_->key();
  words::SetKey key;
  for (const words::WordId id : words_.ids()) key += words::SetKey(table_->word(id));
  return key;
}

words::LetterCounts Candidates::CountHolders(words::LetterSet letters) const {
  words::LetterCounts counts{};
  for (const words::Letter letter : letters)
    counts[letter] = words_.CountIn(table_->Holding(letter));
  return counts;
}

Family Candidates::LargestFamily(words::Letter letter) const {
  words::WordSet holders = words_;
  holders.KeepIn(table_->Holding(letter));
  const Family hits = {.places = {}, .size = holders.size()};
  Family best = {.places = {}, .size = size() - hits.size};
  if (hits.size > best.size) FindLargest(*table_, letter, std::move(holders), hits, hidden_, best);
  return best;
}

std::vector<Family> Candidates::LargestFamilies(words::Letter letter) const {
  const Family wanted = {.places = {}, .size = LargestFamily(letter).size};
  words::WordSet holders = words_;
  holders.KeepIn(table_->Holding(letter));
  std::vector<Family> largest;
  if (size() - holders.size() == wanted.size) largest.push_back(wanted);
  CollectFamilies(*table_, letter, std::move(holders), wanted, hidden_, largest);
  return largest;
}

std::vector<Family> Candidates::Families(words::Letter letter) const {
  std::vector<Family> families;
  CollectFamilies(*table_, letter, words_, {.places = {}, .size = 1}, hidden_, families);
  std::ranges::sort(families, [](const Family& a, const Family& b) {
    return a.size == b.size ? PatternIsBefore(a.places, b.places) : a.size > b.size;
  });
  return families;
}

void Candidates::VisitByWeight(absl::FunctionRef<bool(words::WordId)> visit) const {
  std::vector<words::WordId> ids = words_.ids();
  const auto comes_later = [&](words::WordId a, words::WordId b) {
    return std::pair(table_->weight(a), b) < std::pair(table_->weight(b), a);
  };
  std::ranges::make_heap(ids, comes_later);
  for (; !ids.empty() && visit(ids.front()); ids.pop_back())
    std::ranges::pop_heap(ids, comes_later);
}

void Candidates::Narrow(words::Letter letter, words::Places places) {
  hidden_ -= places;
  if (places.empty()) {
    words_.DropIn(table_->Holding(letter));
    return;
  }
  for (const int place : places) words_.KeepIn(table_->At(place, letter));
  for (const int place : hidden_) words_.DropIn(table_->At(place, letter));
}

}  // namespace hangman::rules
