// What every letter would do to a set of words, found in one pass and without splitting the set.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/search/honest/weights.h"
#include "engine/search/word_index.h"

namespace hangman::search {

// The sums over a set of words that the search needs. It is the size of one vector register.
struct alignas(32) Tally {
  static constexpr int kSizeBits = 20;

  int size() const { return static_cast<int>(weight_and_size & ((1 << kSizeBits) - 1)); }
  Weight weight() const { return static_cast<Weight>(weight_and_size >> kSizeBits); }
  // The letters that every word holds.
  words::LetterSet shared() const { return words::LetterSet(~lacked); }

  // The words of this set that are not in `part`. Nothing is known of their shared letters.
  Tally Without(const Tally& part) const {
    return {.low = low - part.low,
            .high = high - part.high,
            .weight_and_size = weight_and_size - part.weight_and_size,
            .lacked = ~uint64_t{0}};
  }

  // A fingerprint of the words with their weights.
  uint64_t low = 0;
  uint64_t high = 0;
  uint64_t weight_and_size = 0;
  uint64_t lacked = 0;  // The letters that some word lacks.
};

// The words of an index with their weights, laid out for surveys. Immutable.
struct WeightedIndex {
  static constexpr int kMostWords = (1 << Tally::kSizeBits) - 1;
  // In a row, where a letter repeats one before it.
  static constexpr int32_t kRepeat = 0;

  // A letter in some places.
  struct Answer {
    words::Letter letter = 0;
    words::Places places;
  };

  WeightedIndex(const WordIndex& source, std::span<const Weight> weights);

  const WordIndex& index;
  std::vector<Tally> tallies;  // By item.
  words::Places hidden;
  size_t length;
  // For each item, a row with the answer to the letter in each place.
  std::vector<int32_t> rows;
  std::vector<Answer> answers;
};

// A set of words, and its families under every letter.
struct Survey {
  static constexpr int32_t kNoFamily = 0;

  // A family of two or more words, in which the letter hits.
  struct Hit {
    Tally tally;
    int32_t answer;
    int32_t next;  // Of the same letter.
  };

  std::span<const Item> items() const { return {buffer.data(), static_cast<size_t>(all.size())}; }

  // The one of `letters` that the most weight holds. A tie goes to the alphabetically first.
  words::Letter Likeliest(words::LetterSet letters) const {
    constexpr uint64_t kRoomForLetter = (uint64_t{1} << Tally::kSizeBits) - 1;
    uint64_t most = 0;
    for (const words::Letter letter : letters)
      most = std::max(most, (holders[letter].weight_and_size | kRoomForLetter) - letter);
    return ~most & kRoomForLetter;
  }

  // For a hidden place, the answer of each of items() to its letter there.
  int32_t* answers_at(int place) { return &buffer[stride * (place + 1)]; }

  std::vector<int32_t> buffer;  // Holds both of those.
  size_t stride = 0;
  Tally all;
  // The places in which the words may differ.
  words::Places hidden;
  // The letters that tell the words apart. The two arrays are zero for all others.
  words::LetterSet splitting;
  std::array<Tally, words::kMaxLetters> holders{};
  std::array<int32_t, words::kMaxLetters> first_hit{};
  std::vector<Hit> hits;  // Numbered from 1.
};

// Makes surveys. It holds scratch space, so each thread needs its own.
class Surveyor {
 public:
  // These are all by answer, but for the last.
  struct Scratch {
    std::vector<Tally> by_answer;  // Zero between calls.
    std::vector<int32_t> last_holder;
    std::vector<int32_t> seen;
  };

  explicit Surveyor(const WeightedIndex& weighted);

  // Surveys those of `items` that weigh something.
  void SurveyItems(std::span<const Item> items, Survey& survey);
  // These survey one family of `parent`.
  void SurveyHit(Survey& parent, const Survey::Hit& hit, Survey& survey);
  void SurveyMiss(const Survey& parent, words::Letter letter, Survey& survey);

 private:
  const WeightedIndex& weighted_;
  Scratch scratch_;
};

}  // namespace hangman::search
