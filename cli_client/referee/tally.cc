#include "cli_client/referee/tally.h"

#include <algorithm>
#include <tuple>

namespace hangman::referee {
namespace {

constexpr size_t kHardestKept = 10;
constexpr size_t kWorstMovesKept = 10;

std::optional<double> Ratio(int64_t part, int64_t whole) {
  if (whole == 0) return std::nullopt;
  return static_cast<double>(part) / static_cast<double>(whole);
}

void NoteIfHard(const GameResult& result, std::vector<HardWord>& hardest) {
  const bool full = hardest.size() == kHardestKept;
  if (result.word.empty() || result.misses == 0 || (full && result.misses < hardest.back().misses))
    return;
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

void Tally::Add(const GameResult& result, int misses_allowed) {
  ++games;
  if (result.misses_needed) misses_needed = misses_needed.value_or(0) + *result.misses_needed;
  if (result.forfeited()) ++forfeits_by[static_cast<size_t>(result.loser)];
  ++(result.loser == api::Side::kChooser ? guesser_wins : chooser_wins);
  misses += result.ChargedMisses(misses_allowed);
}

std::optional<double> Tally::win_rate() const { return Ratio(guesser_wins, games); }
std::optional<double> Tally::mean_misses() const { return Ratio(misses, games); }

void RegretTally::Add(const PricedGame& game) {
  games.Add(game.regret);
  estimated_moves += game.estimated_moves;
  for (const PricedMove& move : game.mistakes) {
    const auto same = std::ranges::find_if(worst, [&](const PricedMove& kept) {
      return std::tie(kept.pattern, kept.missed, kept.misses_left, kept.letter) ==
             std::tie(move.pattern, move.missed, move.misses_left, move.letter);
    });
    if (same != worst.end()) {
      ++same->times;
      continue;
    }
    // It goes after its equals, so a move that drops out never comes back with too low a count.
    worst.insert(std::ranges::upper_bound(worst, move.rank(), {}, &PricedMove::rank), move);
    if (worst.size() > kWorstMovesKept) worst.pop_back();
  }
}

void PairingTally::Add(const GameResult& result, const PricedGame& price) {
  total.Add(result, misses_allowed);
  by_length[result.scheduled.length].Add(result, misses_allowed);
  ++endings[static_cast<size_t>(result.ending)];
  limited_moves += result.limited_moves;
  illegal_moves += result.illegal_moves;
  if (first_illegal.empty()) first_illegal = result.first_illegal;
  if (first_replay_forfeit.empty()) first_replay_forfeit = result.replay_forfeit;
  for (size_t side = 0; side < latency.size(); ++side) latency[side].Add(result.latency[side]);
  if (result.forfeited()) first_forfeits.try_emplace({result.ending, result.loser}, result);
  NoteIfHard(result, hardest);
  if (regret) regret->Add(price);
  if (!paired) return;

  const auto index = static_cast<size_t>(result.scheduled.index);
  scores.resize(std::max(scores.size(), index + 1));
  scores[index] = {
      .played = true,
      .won = result.loser == api::Side::kChooser,
      .misses = static_cast<uint16_t>(std::min(result.ChargedMisses(misses_allowed), UINT16_MAX)),
      .regret = static_cast<float>(price.regret)};
}

std::optional<Interval> PairingTally::IntervalOf(const Tally& tally) const {
  if (!has_chance || tally.games == 0) return std::nullopt;
  return WilsonInterval(tally.guesser_wins, tally.games);
}

}  // namespace hangman::referee
