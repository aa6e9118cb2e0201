#include "engine/spelling/word_model.h"

#include <utility>
#include <vector>

#include "engine/rules/candidates.h"
#include "engine/spelling/completions.h"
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

struct WordModel::Parts {
  const words::Dictionary* dictionary;
  std::vector<DerivedWords> derived;
  LetterModel letters;
  RemainderFit::Trigrams trigrams;
  // For each length, what turns the letter model's chances into weights.
  std::array<double, words::kMaxLength> spelled_scale{};
};

WordModel::WordModel(const words::Dictionary& dictionary) {
  const words::Alphabet& alphabet = dictionary.alphabet();
  const TrainingWords training(dictionary, Direction::kForwards);
  Parts parts = {.dictionary = &dictionary,
                 .derived = DeriveWords(dictionary),
                 .letters = LetterModel(training.words(), alphabet.size(), kLetterModelOrder),
                 .trigrams = RemainderFit::Trigrams(training.words(), alphabet.size())};
  for (int length = 1; length <= words::kMaxLength; ++length) {
    double& scale = parts.spelled_scale[length - 1];
    scale = kSpelledWeight * (dictionary.words(length).size() + 1);
    // With no other words to be weighed against, any scale will do.
    if (dictionary.words(length).empty() && parts.derived[length - 1].table.empty()) continue;
    const std::vector<words::LetterSet> any(length, alphabet.all());
    scale /= SampleCompletions(parts.letters, parts.trigrams, any, kCompletionBeam).chance;
  }
  parts_ = std::make_shared<const Parts>(std::move(parts));
}

std::array<double, words::kMaxLetters> WordModel::Chances(const rules::Position& position) const {
  const rules::Position board = WithoutWrongWords(position);
  const words::LetterSet unguessed = board.unguessed();
  const int length = board.length();
  LetterWeights weights;

  const rules::Candidates listed(parts_->dictionary->words(length), board);
  const words::LetterCounts holders = listed.CountHolders(unguessed);
  weights.total = kListedWeight * listed.size();
  for (const words::Letter letter : unguessed)
    weights.holding[letter] = kListedWeight * holders[letter];

  const DerivedWords& derived = parts_->derived[length - 1];
  for (const words::WordId id : rules::Candidates(derived.table, board).words().ids()) {
    weights.Add(derived.table.letters(id) & unguessed, derived.odds[id]);
  }

  const Completions spelled =
      SampleCompletions(parts_->letters, parts_->trigrams, AllowedLetters(board), kCompletionBeam);
  const double spelled_weight = spelled.chance * parts_->spelled_scale[length - 1];
  for (const auto& [letters, share] : spelled.entries) {
    weights.Add(letters & unguessed, share * spelled_weight);
  }

  for (double& weight : weights.holding) weight /= weights.total;
  return weights.holding;
}

}  // namespace hangman::spelling
