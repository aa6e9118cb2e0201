#include "cli_client/referee/tally.h"

#include <algorithm>
#include <tuple>

namespace hangman::referee {
namespace {

constexpr size_t kHardestKept = 10;

std::optional<double> Ratio(int64_t part, int64_t whole) {
  if (whole == 0) return std::nullopt;
  return static_cast<double>(part) / static_cast<double>(whole);
}

void NoteIfHard(const GameResult& result, std::vector<HardWord>& hardest) {
  const bool full = hardest.size() == kHardestKept;
  if (result.misses == 0 || (full && result.misses < hardest.back().misses)) return;
  hardest.push_back({.word = result.word,
                     .misses = result.misses,
                     .hidden = static_cast<int>(std::ranges::count(result.pattern, '-'))});
  std::ranges::sort(hardest, [](const HardWord& a, const HardWord& b) {
    return std::tie(b.misses, b.hidden, a.word) < std::tie(a.misses, a.hidden, b.word);
  });
  // A word that came up before keeps its worse game.
  bool seen = false;
  std::erase_if(hardest, [&](const HardWord& hard) {
    return hard.word == result.word && std::exchange(seen, true);
  });
  hardest.resize(std::min(hardest.size(), kHardestKept));
}

}  // namespace

void Tally::Add(const GameResult& result) {
  ++games;
  if (result.misses_needed) misses_needed = misses_needed.value_or(0) + *result.misses_needed;
  if (result.forfeited()) {
    ++forfeits;
    return;
  }
  ++(result.loser == api::Side::kChooser ? guesser_wins : chooser_wins);
  misses += result.misses;
}

std::optional<double> Tally::win_rate() const { return Ratio(guesser_wins, finished()); }
std::optional<double> Tally::mean_misses() const { return Ratio(misses, finished()); }

void PairingTally::Add(const GameResult& result) {
  total.Add(result);
  by_length[result.scheduled.length].Add(result);
  ++endings[static_cast<size_t>(result.ending)];
  limited_moves += result.limited_moves;
  for (size_t side = 0; side < latency.size(); ++side) latency[side].Add(result.latency[side]);
  if (result.forfeited()) {
    first_forfeits.try_emplace({result.ending, result.loser}, result);
  } else {
    NoteIfHard(result, hardest);
  }
  if (paired) {
    finished.push_back(!result.forfeited());
    won.push_back(result.ending == Ending::kWordFound);
  }
}

std::optional<Interval> PairingTally::IntervalOf(const Tally& tally) const {
  if (!has_chance || tally.finished() == 0) return std::nullopt;
  return WilsonInterval(tally.guesser_wins, tally.finished());
}

Comparison Comparison::Of(const PairingTally& first, const PairingTally& second) {
  Comparison comparison = {.first = &first, .second = &second};
  for (size_t i = 0; i < std::min(first.won.size(), second.won.size()); ++i) {
    if (!first.finished[i] || !second.finished[i]) continue;
    ++comparison.games;
    if (first.won[i] != second.won[i]) {
      ++(first.won[i] ? comparison.only_first : comparison.only_second);
    }
  }
  comparison.p = McNemarP(comparison.only_first, comparison.only_second);
  return comparison;
}

}  // namespace hangman::referee
