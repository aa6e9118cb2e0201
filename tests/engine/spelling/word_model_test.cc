#include "engine/spelling/word_model.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "engine/base/random.h"
#include "engine/spelling/completions.h"
#include "engine/spelling/derived_words.h"
#include "engine/spelling/training_words.h"
#include "tests/support/words.h"

namespace hangman::spelling {
namespace {

using LetterChances = std::array<double, words::kMaxLetters>;

words::Letter Likeliest(const LetterChances& chances, const rules::Position& position) {
  words::Letter best = position.unguessed().front();
  for (const words::Letter letter : position.unguessed()) {
    if (chances[letter] > chances[best]) best = letter;
  }
  return best;
}

double ShareWon(const words::Alphabet& alphabet, const Words& words,
                const std::function<LetterChances(const rules::Position&)>& chances) {
  double wins = 0;
  for (const std::string& text : words) {
    const words::Word word = alphabet.ReadLetters(text).value();
    rules::Position position =
        rules::Position::Opening(alphabet, static_cast<int>(word.size()), 6).value();
    while (position.outcome() == rules::Outcome::kPlaying) {
      const words::Letter letter = Likeliest(chances(position), position);
      position.RecordLetter(letter, words::PlacesOf(letter, word));
    }
    wins += position.outcome() == rules::Outcome::kWon ? 1 : 0;
  }
  return wins / static_cast<double>(words.size());
}

// Enough of "common" to learn from, and little enough to learn it quickly.
Words CommonWordsStartingWith(char first) {
  Words words = WordsIn(BundledList("common"));
  std::erase_if(words, [&](const std::string& word) { return word.front() != first; });
  return words;
}

// The chance that `model` spells a word that fits, and one that also holds each letter.
struct Enumeration {
  Enumeration(const LetterModel& model, std::span<const words::LetterSet> allowed) {
    Extend(model, allowed, model.start(), words::LetterSet(), 1);
  }

  void Extend(const LetterModel& model, std::span<const words::LetterSet> rest,
              LetterModel::State state, words::LetterSet letters, double chance) {
    if (rest.empty()) {
      chance *= model.EndChance(state);
      total += chance;
      for (const words::Letter letter : letters) holding[letter] += chance;
      return;
    }
    for (const words::Letter letter : rest.front()) {
      const LetterModel::Step step = model.StepBy(state, letter);
      Extend(model, rest.subspan(1), step.next, letters | words::LetterSet::Of(letter),
             chance * step.chance);
    }
  }

  double total = 0;
  LetterChances holding{};
};

void ExpectSampleNearEnumeration(absl::string_view pattern, int beam, double tolerance) {
  SCOPED_TRACE(pattern);
  const words::Dictionary dictionary = DictionaryOf(CommonWordsStartingWith('h'));
  const TrainingWords training(dictionary, Direction::kForwards);
  const LetterModel model(training.words(), 26, 7);
  std::vector<words::LetterSet> allowed;
  for (const char shown : pattern) {
    allowed.push_back(shown == '-' ? words::LetterSet::Below(26)
                                   : words::LetterSet::Of(shown - 'a'));
  }
  const Enumeration exact(model, allowed);
  const Completions sample =
      SampleCompletions(model, RemainderFit::Trigrams(training.words(), 26), allowed, beam);

  EXPECT_LE(sample.entries.size(), beam);
  EXPECT_NEAR(sample.chance / exact.total, 1, tolerance);
  for (const words::Letter letter : words::LetterSet::Below(26)) {
    double share = 0;
    for (const Completions::Entry& entry : sample.entries) {
      if (entry.letters.contains(letter)) share += entry.share;
    }
    EXPECT_NEAR(share, exact.holding[letter] / exact.total, tolerance) << int{letter};
  }
}

// Some letter fills each hidden place, and none fills fewer than one.
void ExpectSoundChances(const WordModel& model, const rules::Position& position) {
  SCOPED_TRACE(position.pattern());
  const LetterChances chances = model.Chances(position);
  for (const words::Letter letter : words::LetterSet::Below(words::kMaxLetters)) {
    EXPECT_GE(chances[letter], 0);
    EXPECT_LE(chances[letter], position.unguessed().contains(letter) ? 1 : 0);
  }
  const double letters = std::accumulate(chances.begin(), chances.end(), 0.0);
  EXPECT_GE(letters, 1 - 1e-9);
  EXPECT_LE(letters, position.hidden().size() + 1e-9);
}

rules::Position BoardOf(const words::Dictionary& dictionary, const std::string& pattern,
                        const std::string& guessed = "") {
  return rules::Position::Read(dictionary.alphabet(), pattern, guessed, 6).value();
}

TEST(LetterModel, AgreesWithKneserNeyWorkedByHand) {
  const words::Word ab = {0, 1};
  const words::Word b = {1};
  const LetterModel model(std::vector<words::WordView>{ab, b}, 2, 2);
  // "a" follows one symbol, "b" two and the end one. Each counts once more, which makes 7.
  EXPECT_FLOAT_EQ(model.StepBy(LetterModel::kNoContext, 1).chance, 3.0F / 7);
  // A count of one gives up 0.9, and a count of two 1.5.
  const LetterModel::Step first = model.StepBy(model.start(), 0);
  EXPECT_FLOAT_EQ(first.chance, (0.1F / 2) + (0.9F * 2 / 7));
  const LetterModel::Step second = model.StepBy(first.next, 1);
  EXPECT_FLOAT_EQ(second.chance, 0.1F + (0.9F * 3 / 7));
  EXPECT_FLOAT_EQ(model.EndChance(second.next), (0.5F / 2) + (0.75F * 2 / 7));
}

TEST(LetterModel, ChancesAddUpToOneAfterAnyLetters) {
  const Words words = CommonWordsStartingWith('h');
  const words::Dictionary dictionary = DictionaryOf(words);
  const LetterModel model(TrainingWords(dictionary, Direction::kForwards).words(), 26, 7);
  base::Random random(1);
  for (const std::string& text : words) {
    words::Word word = dictionary.alphabet().ReadLetters(text).value();
    word[random.Below(static_cast<int>(word.size()))] = random.Below(26);
    LetterModel::State state = model.start();
    for (const words::Letter letter : word) {
      state = model.StepBy(state, letter).next;
      double total = model.EndChance(state);
      model.ForEachStep(state, words::LetterSet::Below(26),
                        [&](words::Letter, LetterModel::Step step) { total += step.chance; });
      ASSERT_NEAR(total, 1, 1e-5) << text;
    }
  }
}

TEST(Completions, AreExactWhenTheBeamHoldsThemAll) {
  ExpectSampleNearEnumeration("--", 26 * 26, 1e-9);
  ExpectSampleNearEnumeration("h-r-ing", 26 * 26, 1e-9);
}

TEST(Completions, AreCloseWhenItHoldsFew) {
  ExpectSampleNearEnumeration("h---", 300, 0.05);
  ExpectSampleNearEnumeration("h---ing", 300, 0.05);
}

TEST(TrainingWords, AreSortedAsTheyAreRead) {
  const words::Dictionary dictionary = DictionaryOf("cab ad b");
  const TrainingWords training(dictionary, Direction::kBackwards);
  Words words;
  for (const words::WordView word : training.words())
    words.push_back(dictionary.alphabet().Spell(word));
  EXPECT_THAT(words, testing::ElementsAre("b", "bac", "da"));
}

TEST(TrainingWords, OfALongListAreASpreadSample) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common")));
  const TrainingWords training(dictionary, Direction::kForwards, 30'000);
  double letters = 0;
  words::LetterSet initials;
  for (const words::WordView word : training.words()) {
    letters += static_cast<double>(word.size());
    initials.insert(word.front());
  }
  EXPECT_NEAR(letters, 30'000, 1'000);
  EXPECT_GE(initials.size(), 18);
}

// An invented language: a stem takes either "ka" and "mu" after it, or "zo" and "pi" before it.
TEST(DerivedWords, CompleteAStemAsOtherStemsAreCompleted) {
  Words words = {"bbbbb", "bbbbbka", "ccccc", "zoccccc"};
  base::Random random(1);
  for (int count = 0; count < 600; ++count) {
    std::string stem;
    while (stem.size() < 5) stem += static_cast<char>('a' + random.Below(26));
    const bool after = count % 2 == 0;
    words.insert(words.end(),
                 {stem, after ? stem + "ka" : "zo" + stem, after ? stem + "mu" : "pi" + stem});
  }
  const words::Dictionary dictionary = DictionaryOf(words);
  const words::WordTable derived = DeriveWords(dictionary)[7 - 1];
  const auto odds = [&](absl::string_view text) {
    const auto id = derived.Find(dictionary.alphabet().ReadLetters(text).value());
    return id ? derived.weight(*id) : 0;
  };
  EXPECT_GT(odds("bbbbbmu"), 1);
  EXPECT_GT(odds("piccccc"), 1);
  EXPECT_LT(odds("cccccmu"), 0.5);
  EXPECT_LT(odds("pibbbbb"), 0.5);
  EXPECT_EQ(odds("bbbbbka"), 0) << "it is listed";
}

TEST(WordModel, WinsFarMoreThanLetterFrequencyWhetherOrNotTheWordIsListed) {
  Words training;
  Words held_out;
  Words listed;
  base::Random random(1);
  for (const std::string& word : CommonWordsStartingWith('h')) {
    const int lot = random.Below(16);
    (lot == 0 ? held_out : training).push_back(word);
    if (lot == 1) listed.push_back(word);
  }
  const words::Dictionary dictionary = DictionaryOf(training);
  const words::Alphabet& alphabet = dictionary.alphabet();
  LetterChances frequencies{};
  for (const std::string& word : training) {
    for (const char letter : word) ++frequencies[letter - 'a'];
  }
  const WordModel model(dictionary);
  const auto by_model = [&](const rules::Position& position) { return model.Chances(position); };

  const double by_frequency =
      ShareWon(alphabet, held_out, [&](const rules::Position&) { return frequencies; });
  EXPECT_GT(ShareWon(alphabet, held_out, by_model), by_frequency + 0.4);
  EXPECT_GT(ShareWon(alphabet, listed, by_model), 0.9);
}

TEST(WordModel, DependsOnlyOnTheListThePatternAndTheGuessedLetters) {
  const words::Dictionary dictionary = DictionaryOf(CommonWordsStartingWith('j'));
  rules::Position other = rules::Position::Read(dictionary.alphabet(), "j---s", "te", 2).value();
  other.RecallWrongWord(dictionary.alphabet().ReadLetters("jumps").value());
  EXPECT_EQ(WordModel(dictionary).Chances(BoardOf(dictionary, "j---s", "et")),
            WordModel(dictionary).Chances(other));
}

TEST(WordModel, CopesWithTinyListsAndPatternsUnlikeThem) {
  for (const char* words : {kExampleWords, "a", "hangman"}) {
    SCOPED_TRACE(words);
    const words::Dictionary dictionary = DictionaryOf(words);
    const WordModel model(dictionary);
    for (const std::string& pattern : Words{"-", "----", "q-z", std::string(words::kMaxLength, '-'),
                                            std::string(words::kMaxLength - 1, 'q') + "-"}) {
      ExpectSoundChances(model, BoardOf(dictionary, pattern));
      ExpectSoundChances(model, BoardOf(dictionary, pattern, "abcdefghijklmnopqrstuvwyz"));
    }
  }
}

TEST(WordModel, WinsEveryWordOfATinyList) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  const WordModel model(dictionary);
  EXPECT_EQ(ShareWon(dictionary.alphabet(), WordsIn(BundledList("example")),
                     [&](const rules::Position& position) { return model.Chances(position); }),
            1);
}

TEST(WordModel, CopesWithTheSmallestAlphabet) {
  const words::Dictionary dictionary = DictionaryOf("ж жж");
  ASSERT_EQ(dictionary.alphabet().size(), 1);
  EXPECT_EQ(WordModel(dictionary).Chances(BoardOf(dictionary, "---"))[0], 1);
}

TEST(WordModel, CopesWithTheLargestAlphabetAndTheLongestWords) {
  // Each word runs round the alphabet from another letter.
  Words words(words::kMaxLetters);
  for (int first = 0; first < words::kMaxLetters; ++first) {
    for (int place = 0; place < words::kMaxLength; ++place) {
      base::AppendUtf8(U'\u4e00' + ((first + place) % words::kMaxLetters), words[first]);
    }
  }
  const words::Dictionary dictionary = DictionaryOf(words);
  const words::Alphabet& alphabet = dictionary.alphabet();
  ASSERT_EQ(alphabet.size(), words::kMaxLetters);
  const WordModel model(dictionary);
  ExpectSoundChances(model, BoardOf(dictionary, std::string(words::kMaxLength, '-')));
  const rules::Position gap = BoardOf(dictionary, alphabet.Spell(62) + "-" + alphabet.Spell(0));
  EXPECT_EQ(Likeliest(model.Chances(gap), gap), 63);
}

}  // namespace
}  // namespace hangman::spelling
