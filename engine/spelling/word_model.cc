#include "engine/spelling/word_model.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/rules/candidates.h"
#include "engine/spelling/derived_words.h"
#include "engine/spelling/training_words.h"

namespace hangman::spelling {
namespace {

constexpr int kLetterModelOrder = 7;
constexpr int kCompletionBeam = 300;

// A derived word weighs its odds. On that scale, these are the weights of a listed word, and of
// all that the letter model spells for each listed word of the same length. The first trades
// listed words against the others, and wins more of them than the letter model alone would.
constexpr double kListedWeight = 2;
constexpr double kSpelledWeight = 1;

// The weight of the words that fit a position, and of those among them that hold each letter.
struct LetterWeights {
  void Add(words::LetterSet letters, double weight) {
    total += weight;
    for (const words::Letter letter : letters) holding[letter] += weight;
  }

  double total = 0;
  std::array<double, words::kMaxLetters> holding{};
};

std::vector<words::LetterSet> AllowedLetters(const rules::Position& position) {
  std::vector<words::LetterSet> allowed(position.length(), position.unguessed());
  for (const int place : words::Places::Below(position.length()) - position.hidden()) {
    allowed[place] = words::LetterSet::Of(position.shown(place));
  }
  return allowed;
}

rules::Position WithoutWrongWords(const rules::Position& position) {
  if (position.wrong_words().empty()) return position;
  const words::Alphabet& alphabet = position.alphabet();
  return rules::Position::Read(alphabet, position.pattern(), alphabet.Spell(position.guessed()),
                               position.misses_left())
      .value_or(position);
}

}  // namespace

WordModel::WordModel(const words::Dictionary& dictionary, const base::Cancelled& cancelled)
    : dictionary_(dictionary), derived_(DeriveWords(dictionary, cancelled)) {
  if (cancelled()) return;
  const words::Alphabet& alphabet = dictionary.alphabet();
  const TrainingWords training(dictionary, Direction::kForwards);
  letters_ = LetterModel(training.words(), alphabet.size(), kLetterModelOrder, cancelled);
  if (cancelled()) return;
  trigrams_ = RemainderFit::Trigrams(training.words(), alphabet.size());
  for (int length = 1; length <= words::kMaxLength; ++length) {
    double& scale = spelled_scale_[length - 1];
    scale = kSpelledWeight * (dictionary.words(length).size() + 1);
    // With no other words to be weighed against, any scale will do.
    if (dictionary.words(length).empty() && derived_[length - 1].empty()) continue;
    const std::vector<words::LetterSet> any(length, alphabet.all());
    scale /= SampleCompletions(letters_, trigrams_, any, kCompletionBeam).chance;
  }
}

WordModel WordModel::Load(base::ImageReader& image, const words::Dictionary& dictionary) {
  WordModel model;
  model.dictionary_ = dictionary;
  image(model);
  return model;
}

Completions WordModel::Spell(const rules::Position& position) const {
  return SampleCompletions(letters_, trigrams_, AllowedLetters(position), kCompletionBeam);
}

void WordModel::SampleUnlisted(const rules::Position& position, Visit visit) const {
  const int length = position.length();
  const words::WordTable& derived = derived_[length - 1];
  for (const words::WordId id : rules::Candidates(derived, position).words().ids()) {
    visit(derived.word(id), derived.letters(id), derived.weight(id));
  }
  const Completions spelled = Spell(position);
  for (size_t i = 0; i < spelled.entries.size(); ++i) {
    // The letter model has learnt the listed words by heart, and spells them too.
    const words::WordView word = spelled.word(i);
    if (dictionary_.Find(word) ||
        std::ranges::count(position.wrong_words(), words::CopyOf(word)) > 0)
      continue;
    visit(word, spelled.entries[i].letters,
          spelled.entries[i].share * spelled.chance * spelled_scale_[length - 1]);
  }
}

words::LetterChances WordModel::Chances(const rules::Position& position) const {
  const rules::Position board = WithoutWrongWords(position);
  const words::LetterSet unguessed = board.unguessed();
  const int length = board.length();
  LetterWeights weights;

  const rules::Candidates listed(dictionary_.words(length), board);
  const words::LetterCounts holders = listed.CountHolders(unguessed);
  weights.total = kListedWeight * listed.size();
  for (const words::Letter letter : unguessed)
    weights.holding[letter] = kListedWeight * holders[letter];

  const words::WordTable& derived = derived_[length - 1];
  for (const words::WordId id : rules::Candidates(derived, board).words().ids()) {
    weights.Add(derived.letters(id) & unguessed, derived.weight(id));
  }

  const Completions spelled = Spell(board);
  const double spelled_weight = spelled.chance * spelled_scale_[length - 1];
  for (const auto& [letters, share] : spelled.entries) {
    weights.Add(letters & unguessed, share * spelled_weight);
  }

  for (double& weight : weights.holding) weight /= weights.total;
  return weights.holding;
}

}  // namespace hangman::spelling
