#include "engine/ngram/word_model.h"

#include <vector>

#include "engine/ngram/completions.h"

namespace hangman {

struct WordModel::Parts {
  LetterModel letters;
  Outlook::Triples triples;
};

WordModel::WordModel(const Dictionary& dictionary) {
  std::vector<WordView> words;
  for (const int length : dictionary.lengths()) {
    const WordTable& table = dictionary.words(length);
    for (WordId id = 0; id < table.size(); ++id) words.push_back(table.word(id));
  }
  const int size = dictionary.alphabet().size();
  parts_ = std::make_shared<Parts>(Parts{{words, size, 7}, {words, size}});
}

std::array<double, kMaxLetters> WordModel::Chances(const Position& position) const {
  std::vector<LetterSet> allowed(position.length(), position.unguessed());
  for (const int place : Places::Below(position.length()) - position.hidden()) {
    allowed[place] = LetterSet::Of(position.shown(place));
  }
  std::array<double, kMaxLetters> chances{};
  double total = 0;
  for (const auto& [word, weight] :
       SampleCompletions(parts_->letters, parts_->triples, allowed, 500)) {
    LetterSet letters;
    for (const int place : position.hidden()) letters.insert(word[place]);
    for (const Letter letter : letters) chances[letter] += weight;
    total += weight;
  }
  for (double& chance : chances) chance /= total;
  return chances;
}

}  // namespace hangman
