#include <cmath>
#include <deque>
#include <vector>

#include "engine/search/most_won.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

// At the start of a game, the unlisted words weigh about this much for each 1 of the listed ones.
constexpr double kUnlistedOdds = 0.15;
// So many candidates show well enough what the unlisted words that fit look like. Each then stands
// in for its share of those, and the spelling model is not needed.
constexpr int kEnoughCandidates = 100;
constexpr int kWordsSearched = 1500;
constexpr size_t kLettersSearched = 8;
// A word is said outright from this chance on, unless being wrong would lose the game.
constexpr double kNearlySure = 0.9;

// The model of unlisted words knows nothing of a category, and would only lead away from its words.
bool KeepsToCandidates(const GuesserTurn& turn) {
  return turn.knowledge.is_category && !turn.candidates.empty();
}

// The words that the chooser may hold.
class Possibilities {
 public:
  Possibilities(const GuesserTurn& turn, search::SearchBudget& budget) {
    const words::WordTable& table = turn.candidates.table();
    const std::vector<words::WordId> ids = turn.candidates.words().ids();
    const double odds = KeepsToCandidates(turn) ? 0 : kUnlistedOdds;
    const double unlisted_unit = odds * (table.empty() ? 1 : table.total_weight() / table.size());
    const spelling::WordModel* model =
        odds > 0 && std::ssize(ids) < kEnoughCandidates ? turn.knowledge.Model(budget) : nullptr;
    const double stood_in_for = model == nullptr ? unlisted_unit : 0;
    words_.reserve(ids.size());
    for (const words::WordId id : ids) {
      const double weight = table.weight(id);
      words_.push_back(
          {table.word(id), table.letters(id), weight + stood_in_for, stood_in_for > weight});
      listed_ += weight;
      if (!likeliest_ || weight > table.weight(*likeliest_)) likeliest_ = id;
    }
    if (model != nullptr) {
      model->SampleUnlisted(turn.position,
                            [&](words::WordView word, words::LetterSet letters, double weight) {
                              words_.push_back({unlisted_.emplace_back(words::CopyOf(word)),
                                                letters, weight * unlisted_unit, true});
                            });
    }
    const words::LetterSet unguessed = turn.position.unguessed();
    for (const search::WeightedWord& word : words_) {
      total_ += word.weight;
      for (const words::Letter letter : word.letters& unguessed) holding_[letter] += word.weight;
    }
  }

  std::span<const search::WeightedWord> words() const { return words_; }
  const std::optional<words::WordId>& likeliest() const { return likeliest_; }
  double ChanceOf(double weight) const { return total_ > 0 ? weight / total_ : 0; }
  double HitChance(words::Letter letter) const { return ChanceOf(holding_[letter]); }
  double unlisted_chance() const { return std::max(0.0, 1 - ChanceOf(listed_)); }

 private:
  std::vector<search::WeightedWord> words_;
  std::deque<words::Word> unlisted_;  // What words_ refers to.
  std::optional<words::WordId> likeliest_;
  std::array<double, words::kMaxLetters> holding_{};
  double listed_ = 0;
  double total_ = 0;
};

// The answer depends on every word and weight of the list, through the model of unlisted words.
words::SetKey KeyOfTurn(const words::SetKey& list, const rules::Position& position) {
  words::SetKey key = list.For(position.length()).For(position.missed().bits());
  for (const words::Letter letter : position.hits())
    key = key.For(letter).For(position.AnswerTo(letter).bits());
  for (const words::Word& word : position.wrong_words()) key += words::SetKey(word);
  return search::KeyFor(key, search::Question::kLikelyGuess,
                        std::min(position.misses_left(), words::kMaxLetters));
}

// Improves on the likeliest letter by playing out the next likeliest too.
words::Letter SearchForBestChance(const GuesserTurn& turn, const Possibilities& possible,
                                  const Advice& advice, search::SearchBudget& budget) {
  const rules::Position& position = turn.position;
  std::optional<words::SetKey> key;
  if (turn.knowledge.weighted_key) {
    key = KeyOfTurn(turn.knowledge.weighted_key->For(KeepsToCandidates(turn) ? 1 : 0), position);
    if (const std::optional<uint32_t> known = budget.memo().Find(*key))
      return static_cast<words::Letter>(*known);
  }
  const int64_t start = budget.spent();
  std::vector<words::Letter> letters = Rank(advice, position.unguessed());
  if (KeepsToCandidates(turn))
    std::erase_if(letters, [&](words::Letter letter) { return possible.HitChance(letter) == 0; });
  letters.resize(std::min(letters.size(), kLettersSearched));
  std::vector<search::WeightedWord> sample =
      search::SampleByWeight(possible.words(), kWordsSearched);
  const words::Letter letter =
      search::MostWonLetter(sample, letters, position.unguessed(), position.misses_left(), budget);
  if (key && !budget.stopped()) budget.memo().Store(*key, letter, budget.spent() - start);
  return letter;
}

Advice AdviseByWeights(const GuesserTurn& turn, search::SearchBudget& budget) {
  const rules::Position& position = turn.position;
  const Possibilities possible(turn, budget);
  Advice advice = {.unit = kFineUnit, .unlisted = possible.unlisted_chance()};
  for (const words::Letter letter : position.unguessed()) {
    advice.scores[letter] = static_cast<int>(std::lround(possible.HitChance(letter) * kFineUnit));
  }
  advice.letter = words::Highest(advice.scores, position.unguessed());
  advice.letter = SearchForBestChance(turn, possible, advice, budget);

  const std::optional<words::WordId>& word = possible.likeliest();
  if (word && position.misses_left() > 1 &&
      possible.ChanceOf(turn.candidates.table().weight(*word)) >= kNearlySure)
    advice.word = word;
  return advice;
}

}  // namespace

Guesser LikelyGuesser() {
  return {
      .name = "likely",
      .summary = "goes by the words that people use, and allows for others",
      .uses_weights = true,
      .looks_beyond_candidates = true,
      .advise = AdviseByWeights,
  };
}

}  // namespace hangman::strategies
