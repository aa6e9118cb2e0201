#include "engine/search/honest/survey_loops.h"

// Highway includes this file once for each set of instructions.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/search/honest/survey_loops.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hangman::search::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The first three lanes are summed, and the last gains the bits that it does not have yet.
HWY_INLINE void AddTally(const Tally& part, Tally& sum) {
  constexpr Tally kLastLane = {.lacked = ~uint64_t{0}};
  const hn::CappedTag<uint64_t, 4> tag;
  const auto lanes_of = [](const Tally& tally) {
    return reinterpret_cast<const uint64_t*>(&tally);
  };
  for (size_t i = 0; i < 4; i += hn::Lanes(tag)) {
    const auto before = hn::Load(tag, lanes_of(sum) + i);
    const auto has = hn::And(before, hn::Load(tag, lanes_of(kLastLane) + i));
    const auto after = hn::Add(before, hn::AndNot(has, hn::Load(tag, lanes_of(part) + i)));
    hn::Store(after, tag, reinterpret_cast<uint64_t*>(&sum) + i);
  }
}

void KeepWithAnswer(std::span<const Item> items, const int32_t* answers, int32_t answer,
                    Item* kept) {
  const hn::ScalableTag<int32_t> tag;
  for (size_t i = 0; i < items.size(); i += hn::Lanes(tag)) {
    const auto same = hn::Eq(hn::LoadU(tag, answers + i), hn::Set(tag, answer));
    const auto keep = hn::And(same, hn::FirstN(tag, items.size() - i));
    hn::StoreU(hn::Compress(hn::LoadU(tag, items.data() + i), keep), tag, kept);
    kept += hn::CountTrue(tag, keep);
  }
}

// Sums the words by their answers, and returns the answers that occur.
std::span<const int32_t> SumByAnswer(const WeightedIndex& weighted, Surveyor::Scratch& scratch,
                                     Survey& survey) {
  const std::span<const Item> items = survey.items();
  const Tally* tallies = weighted.tallies.data();
  Tally* sums = scratch.by_answer.data();
  int32_t* last_holder = scratch.last_holder.data();
  int32_t* seen = scratch.seen.data();
  const int size = survey.all.size();
  std::array<int, words::kMaxLength> places;
  std::array<int32_t*, words::kMaxLength> columns;
  int count = 0;
  for (const int place : survey.hidden) {
    places[count] = place;
    columns[count++] = survey.answers_at(place);
  }
  const int32_t* rows = weighted.rows.data();
  const size_t length = weighted.length;
  for (int i = 0; i < size; ++i) {
    const Tally tally = tallies[items[i]];
    const int32_t* row = rows + (items[i] * length);
    for (int j = 0; j < count; ++j) {
      const int32_t answer = row[places[j]];
      columns[j][i] = answer;
      last_holder[answer] = i;
      AddTally(tally, sums[answer]);
    }
  }
  for (const int32_t* answers : std::span(columns.data(), count)) {
    // In the loop above, this would make each sum wait for the one before.
    last_holder[WeightedIndex::kRepeat] = -1;
    for (int i = 0; i < size; ++i) {
      const int32_t answer = answers[i];
      *seen = answer;
      seen += static_cast<int>(last_holder[answer] == i);
    }
  }
  return {scratch.seen.data(), seen};
}

void TallyAnswers(const WeightedIndex& weighted, Surveyor::Scratch& scratch, Survey& survey) {
  const std::span<const int32_t> seen = SumByAnswer(weighted, scratch, survey);
  for (const words::Letter letter : survey.splitting) {
    survey.holders[letter] = {};
    survey.first_hit[letter] = Survey::kNoFamily;
  }
  if (survey.hits.size() <= seen.size()) survey.hits.resize(seen.size() + 1);
  Survey::Hit* hits = survey.hits.data();
  const int size = survey.all.size();
  words::LetterSet splitting;
  int32_t next = 1;
  for (const int32_t answer : seen) {
    Tally& tally = scratch.by_answer[answer];
    const auto [letter, places] = weighted.answers[answer];
    if (tally.size() == size) {
      survey.hidden -= places;
    } else {
      splitting.insert(letter);
      AddTally(tally, survey.holders[letter]);
      // Without branches, because which families are single words cannot be predicted.
      const int kept = static_cast<int>(tally.size() > 1);
      int32_t& first = survey.first_hit[letter];
      hits[next] = {.tally = tally, .answer = answer, .next = first};
      first += (next - first) & -kept;
      next += kept;
    }
    tally = {};
  }
  survey.splitting = splitting;
}

}  // namespace
}  // namespace hangman::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hangman::search {

namespace {

// Highway's own dispatch needs its shared library, which spends 4 ms on starting.
template <typename Loop>
Loop BestOf([[maybe_unused]] Loop avx512, [[maybe_unused]] Loop avx2, Loop plain) {
#if HWY_ARCH_X86_64
  if (avx512 != nullptr && __builtin_cpu_supports("x86-64-v4")) return avx512;
  if (avx2 != nullptr && __builtin_cpu_supports("x86-64-v3")) return avx2;
#endif
  return plain;
}

#define BEST_VERSION(loop)                                                \
  BestOf<decltype(&(loop))>(HWY_CHOOSE_AVX3(loop), HWY_CHOOSE_AVX2(loop), \
                            &HWY_STATIC_DISPATCH(loop))

}  // namespace

void KeepWithAnswer(std::span<const Item> items, const int32_t* answers, int32_t answer,
                    Item* kept) {
  static const auto loop = BEST_VERSION(KeepWithAnswer);
  loop(items, answers, answer, kept);
}

void TallyAnswers(const WeightedIndex& weighted, Surveyor::Scratch& scratch, Survey& survey) {
  static const auto loop = BEST_VERSION(TallyAnswers);
  loop(weighted, scratch, survey);
}

}  // namespace hangman::search
#endif
