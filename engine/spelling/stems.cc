#include "engine/spelling/stems.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/container/flat_hash_map.h"

namespace hangman::spelling {
namespace {

constexpr int kLongestEnding = 8;
// Shorter words start alike by chance.
constexpr int kShortestSharedStem = 3;

// Different for each ending, so it also breaks ties the same way on every run.
uint64_t EndingKey(words::WordView ending) {
  uint64_t key = 0;
  for (const words::Letter letter : ending) key = (key * (words::kMaxLetters + 1)) + letter + 1;
  return key;
}

int FirstCut(words::WordView word) {
  return std::max(kShortestStem, static_cast<int>(word.size()) - kLongestEnding);
}

// The letters that the word at `index` shares with the one before it.
int SharedStart(std::span<const words::WordView> words, size_t index) {
  if (index == 0 || index >= words.size()) return 0;
  const words::WordView word = words[index];
  return static_cast<int>(std::ranges::mismatch(word, words[index - 1]).in1 - word.begin());
}

// An ending counts only where its word parts from a neighbour, or "ked" would rank with "ed".
std::vector<words::WordView> CommonEndings(std::span<const words::WordView> words) {
  struct Tally {
    words::WordView ending;
    int count = 0;
  };
  absl::flat_hash_map<uint64_t, Tally> tallies;
  for (size_t index = 0; index < words.size(); ++index) {
    const words::WordView word = words[index];
    for (const int cut : {SharedStart(words, index), SharedStart(words, index + 1)}) {
      if (cut < FirstCut(word) || cut < kShortestSharedStem) continue;
      Tally& tally = tallies[EndingKey(word.subspan(cut))];
      tally.ending = word.subspan(cut);
      ++tally.count;
    }
  }
  std::vector<std::pair<int, uint64_t>> ranked;
  for (const auto& [key, tally] : tallies) {
    if (tally.count > 1) ranked.emplace_back(-tally.count, key);
  }
  std::ranges::sort(ranked);
  if (ranked.size() > kMaxEndings) ranked.resize(kMaxEndings);
  std::vector<words::WordView> endings;
  endings.reserve(ranked.size());
  for (const auto& [rank, key] : ranked) endings.push_back(tallies[key].ending);
  return endings;
}

}  // namespace

Stems Stems::Of(std::span<const words::WordView> words) {
  Stems result = {.endings = CommonEndings(words), .stems = {}};
  absl::flat_hash_map<uint64_t, uint16_t> ids;
  for (const words::WordView ending : result.endings) {
    ids.try_emplace(EndingKey(ending), static_cast<uint16_t>(ids.size()));
  }
  // The words of a stem are neighbours, so only the stems of the latest word can grow.
  std::array<size_t, words::kMaxLength + 1> stem_of_cut{};
  std::array<bool, words::kMaxLength + 1> open{};
  for (size_t index = 0; index < words.size(); ++index) {
    const words::WordView word = words[index];
    std::fill(open.begin() + SharedStart(words, index) + 1, open.end(), false);
    for (size_t cut = FirstCut(word); cut <= word.size(); ++cut) {
      const auto id = ids.find(EndingKey(word.subspan(cut)));
      if (id == ids.end()) continue;
      if (!std::exchange(open[cut], true)) {
        stem_of_cut[cut] = result.stems.size();
        result.stems.push_back({.letters = word.first(cut), .endings = {}});
      }
      result.stems[stem_of_cut[cut]].endings.push_back(id->second);
    }
  }
  return result;
}

}  // namespace hangman::spelling
