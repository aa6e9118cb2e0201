#include "engine/rules/candidates.h"

namespace hangman {
namespace {

// Splits `words` on each of the `open` places in turn, the side without `letter` first, which
// meets the families in the order of their patterns. `family` describes the set so far. A part no
// larger than `best` cannot hold a larger family, so most parts are counted and never built.
void FindLargest(const WordTable& table, Letter letter, WordSet words, Family family, Places open,
                 Family& best) {
  if (open.empty()) {
    best = family;
    return;
  }
  const int place = open.front();
  open.erase(place);
  const Column column = table.At(place, letter);
  const Family with = {.places = family.places | Places::Of(place), .size = words.CountIn(column)};
  family.size -= with.size;
  if (family.size > best.size) {
    WordSet without = words;
    without.DropIn(column);
    FindLargest(table, letter, std::move(without), family, open, best);
  }
  if (with.size > best.size) {
    words.KeepIn(column);
    FindLargest(table, letter, std::move(words), with, open, best);
  }
}

}  // namespace

Candidates::Candidates(const WordTable& table)
    : table_(&table), words_(WordSet::All(table.size())), hidden_(Places::Below(table.length())) {}

Candidates::Candidates(const WordTable& table, const Position& position)
    : table_(&table), hidden_(position.hidden()) {
  // The shown letters go first: they leave the fewest blocks for the other passes.
  absl::InlinedVector<Column, 16> shown;
  for (const int place : Places::Below(position.length()) - hidden_) {
    shown.push_back(table.At(place, position.shown(place)));
  }
  words_ = shown.empty() ? WordSet::All(table.size()) : WordSet::InAll(shown);
  for (const Letter letter : position.missed()) words_.DropIn(table.Holding(letter));
  for (const Letter letter : position.hits()) {
    for (const int place : hidden_) words_.DropIn(table.At(place, letter));
  }
  for (const Word& word : position.wrong_words()) {
    if (const std::optional<WordId> id = table.Find(word)) words_.Drop(*id);
  }
}

SetKey Candidates::key() const {
  if (size() == table_->size()) return table_->key();
  SetKey key;
  for (const WordId id : words_.ids()) key += SetKey(table_->word(id));
  return key;
}

LetterCounts Candidates::CountHolders(LetterSet letters) const {
  LetterCounts counts{};
  for (const Letter letter : letters) counts[letter] = words_.CountIn(table_->Holding(letter));
  return counts;
}

Family Candidates::LargestFamily(Letter letter) const {
  WordSet holders = words_;
  holders.KeepIn(table_->Holding(letter));
  const Family hits = {.places = {}, .size = holders.size()};
  Family best = {.places = {}, .size = size() - hits.size};
  if (hits.size > best.size) FindLargest(*table_, letter, std::move(holders), hits, hidden_, best);
  return best;
}

void Candidates::Narrow(Letter letter, Places places) {
  hidden_ -= places;
  if (places.empty()) {
    words_.DropIn(table_->Holding(letter));
    return;
  }
  for (const int place : places) words_.KeepIn(table_->At(place, letter));
  for (const int place : hidden_) words_.DropIn(table_->At(place, letter));
}

}  // namespace hangman
