#include "engine/words/dictionary.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::words {
namespace {

constexpr double kMostWeight = 1e290;  // So that no sum of weights overflows.

double LeastWeight(const WordList& list) {
  double least = std::numeric_limits<double>::infinity();
  for (const std::optional<double>& weight : list.weights) {
    if (weight && *weight > 0) least = std::min(least, *weight);
  }
  return std::isinf(least) ? 1 : least;
}

}  // namespace

Entry EntryAt(const WordList& list, size_t index) {
  const EntryText text = list.texts.empty() ? EntryText() : list.texts[index];
  const std::string& spelling = (list.spellings.empty() ? list.words : list.spellings)[index];
  return {.word = list.words[index],
          .written = text.written.empty() ? spelling : text.written,
          .weight = list.weights.empty() ? std::nullopt : list.weights[index],
          .clue = text.clue,
          .category = text.category};
}

absl::StatusOr<Dictionary> Dictionary::Build(std::span<const std::string> words) {
  return Build(WordList{.words = {words.begin(), words.end()}});
}

absl::StatusOr<Dictionary> Dictionary::Build(const WordList& list) {
  ASSIGN_OR_RETURN(const Alphabet alphabet, Alphabet::OfWords(list.words, list.accents_folded));
  return Build(list, alphabet);
}

Dictionary Dictionary::Build(const WordList& list, const Alphabet& alphabet) {
  const std::vector<std::string>& words = list.words;
  Dictionary dictionary;
  dictionary.alphabet_ = alphabet;
  dictionary.has_weights_ = !list.weights.empty();
  dictionary.has_texts_ = !list.texts.empty();
  const double least_weight = LeastWeight(list);

  struct Length {
    WordId size = 0;
    std::vector<Letter> rows;
    std::vector<double> weights;
    Texts<TextColumn::Builder> texts;
  };
  std::vector<Length> lengths(kMaxLength);
  std::map<base::Folded, std::string> categories;
  Word word;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0 && words[i] == words[i - 1]) continue;
    word.clear();
    base::ForEachCharacter(words[i], [&](char32_t character) {
      word.push_back(alphabet.Find(character).value_or(0));
    });
    Length& length = lengths[word.size() - 1];
    const WordId id = length.size++;
    length.rows.insert(length.rows.end(), word.begin(), word.end());
    if (dictionary.has_weights_) {
      length.weights.push_back(std::min(list.weights[i].value_or(least_weight), kMostWeight));
      dictionary.weighted_key_ += SetKey(word).For(std::bit_cast<uint64_t>(length.weights.back()));
    }
    if (!list.spellings.empty() && list.spellings[i] != words[i]) {
      length.texts.spellings.Set(id, list.spellings[i]);
      dictionary.has_spellings_ = true;
    }
    if (dictionary.has_texts_) {
      length.texts.written.Set(id, list.texts[i].written);
      length.texts.clues.Set(id, list.texts[i].clue);
      length.texts.categories.Set(id, list.texts[i].category);
      if (const std::string& name = list.texts[i].category; !name.empty())
        categories.try_emplace(base::Fold(name), name);
    }
  }
  for (int letters = 1; auto& [size, rows, weights, texts] : lengths) {
    dictionary.weighted_key_ +=
        dictionary.tables_
            .emplace_back(letters++, alphabet.size(), std::move(rows), std::move(weights))
            .key();
    dictionary.texts_.push_back({std::move(texts.spellings).Finish(),
                                 std::move(texts.written).Finish(), std::move(texts.clues).Finish(),
                                 std::move(texts.categories).Finish()});
  }
  for (const auto& [folded, name] : categories) dictionary.categories_.push_back(name);
  return dictionary;
}

std::optional<WordId> Dictionary::Find(WordView word) const {
  if (word.empty() || word.size() > kMaxLength) return std::nullopt;
  return words(static_cast<int>(word.size())).Find(word);
}

std::vector<int> Dictionary::lengths() const {
  std::vector<int> lengths;
  for (const WordTable& table : tables_) {
    if (!table.empty()) lengths.push_back(table.length());
  }
  return lengths;
}

std::string Dictionary::Spelling(WordView word) const {
  const std::optional<WordId> id = has_spellings_ ? Find(word) : std::nullopt;
  const absl::string_view spelling = id ? texts_[word.size() - 1].spellings[*id] : "";
  return spelling.empty() ? alphabet_.Spell(word) : std::string(spelling);
}

Entry Dictionary::EntryOf(int length, WordId id) const {
  const WordTable& table = words(length);
  const Texts<TextColumn>& texts = texts_[length - 1];
  return {.word = alphabet_.Spell(table.word(id)),
          .written =
              texts.written[id].empty() ? Spelling(table.word(id)) : std::string(texts.written[id]),
          .weight = has_weights_ ? std::optional(table.weight(id)) : std::nullopt,
          .clue = std::string(texts.clues[id]),
          .category = std::string(texts.categories[id])};
}

const std::string* Dictionary::FindCategory(absl::string_view name) const {
  const auto found = std::ranges::find(categories_, base::Fold(name), base::Fold);
  return found == categories_.end() ? nullptr : &*found;
}

WordList Dictionary::EntriesIn(absl::string_view category) const {
  const base::Folded wanted = base::Fold(category);
  std::map<std::string, std::pair<int, WordId>> members;
  for (const WordTable& table : tables_) {
    for (WordId id = 0; id < table.size(); ++id) {
      if (base::Fold(texts_[table.length() - 1].categories[id]) != wanted) continue;
      members[alphabet_.Spell(table.word(id))] = {table.length(), id};
    }
  }
  WordList list = {.accents_folded = alphabet_.folds_accents()};
  for (const auto& [word, place] : members) {
    const Entry entry = EntryOf(place.first, place.second);
    list.words.push_back(word);
    if (has_spellings_) list.spellings.push_back(Spelling(words(place.first).word(place.second)));
    if (has_weights_) list.weights.push_back(entry.weight);
    list.texts.push_back(
        {.written = entry.written, .clue = entry.clue, .category = entry.category});
  }
  return list;
}

absl::Status NoWordsError(absl::string_view asked, absl::string_view name,
                          std::span<const int> lengths) {
  return base::Error(
      base::Reason::kNoWordsOfLength,
      absl::StrCat("no words of ", asked, asked == "1" ? " letter in " : " letters in ",
                   base::Quote(name), "; lengths: ", base::ListRanges(lengths)),
      {{"length", asked}, {"dictionary", name}, {"lengths", base::ListRanges(lengths)}});
}

}  // namespace hangman::words
