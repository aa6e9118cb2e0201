#include "engine/search/honest/survey.h"

#include <algorithm>
#include <bit>

#include "engine/search/honest/survey_loops.h"
#include "engine/search/resources/memo.h"

namespace hangman::search {
namespace {

// Sizes a survey of `all` words that may differ in `hidden`.
void Prepare(const Tally& all, words::Places hidden, Survey& survey) {
  survey.all = all;
  survey.hidden = hidden;
  const size_t size =
      (static_cast<size_t>(all.size()) + kSpareLanes) * (1 + std::bit_width(hidden.bits()));
  if (survey.buffer.size() < size) survey.buffer.resize(size);
  survey.stride = all.size() + kSpareLanes;
}

}  // namespace

WeightedIndex::WeightedIndex(const WordIndex& source, std::span<const Weight> weights)
    : index(source),
      tallies(source.size()),
      length(source.word(0).size()),
      rows(length * source.size()),
      answers(1) {
  std::vector<int32_t> numbers(static_cast<size_t>(index.answer_count()) * words::kMaxLetters);
  for (Item item = 0; item < index.size(); ++item) {
    const words::SetKey key = KeyFor(index.key(item), Question::kLeastLoss).For(weights[item]);
    tallies[item] = {
        .low = key.low(),
        .high = key.high(),
        .weight_and_size = (static_cast<uint64_t>(weights[item]) << Tally::kSizeBits) | 1,
        .lacked = ~index.letters(item).bits()};
    for (const words::Letter letter : index.letters(item)) {
      const int32_t answer = index.answers(letter)[item];
      const words::Places places = index.places(answer);
      int32_t& number = numbers[(answer * words::kMaxLetters) + letter];
      if (number == 0) {
        number = static_cast<int32_t>(answers.size());
        answers.push_back({.letter = letter, .places = places});
      }
      hidden.insert(places.front());
      rows[(item * length) + places.front()] = number;
    }
  }
}

Surveyor::Surveyor(const WeightedIndex& weighted)
    : weighted_(weighted),
      scratch_{.by_answer = std::vector<Tally>(weighted.answers.size()),
               .last_holder = std::vector<int32_t>(weighted.answers.size()),
               .seen = std::vector<int32_t>(weighted.answers.size() + 1)} {}

void Surveyor::SurveyItems(std::span<const Item> items, Survey& survey) {
  const auto weighs = [&](Item item) { return weighted_.tallies[item].weight() > 0; };
  Tally all;
  for (const Item item : items) {
    if (!weighs(item)) continue;
    const Tally& tally = weighted_.tallies[item];
    all.low += tally.low;
    all.high += tally.high;
    all.weight_and_size += tally.weight_and_size;
  }
  Prepare(all, weighted_.hidden, survey);
  std::ranges::copy_if(items, survey.buffer.begin(), weighs);
  TallyAnswers(weighted_, scratch_, survey);
}

void Surveyor::SurveyHit(Survey& parent, const Survey::Hit& hit, Survey& survey) {
  const words::Places places = weighted_.answers[hit.answer].places;
  Prepare(hit.tally, parent.hidden - places, survey);
  KeepWithAnswer(parent.items(), parent.answers_at(places.front()), hit.answer,
                 survey.buffer.data());
  TallyAnswers(weighted_, scratch_, survey);
}

void Surveyor::SurveyMiss(const Survey& parent, words::Letter letter, Survey& survey) {
  Prepare(parent.all.Without(parent.holders[letter]), parent.hidden, survey);
  Item* next = survey.buffer.data();
  for (const Item item : parent.items()) {
    *next = item;  // Without branches, because which words stay cannot be predicted.
    next += static_cast<int>(!weighted_.index.letters(item).contains(letter));
  }
  TallyAnswers(weighted_, scratch_, survey);
}

}  // namespace hangman::search
