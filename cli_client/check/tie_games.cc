#include "cli_client/check/tie_games.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>

#include "engine/rules/candidates.h"
#include "engine/words/lengths.h"

namespace hangman::check {
namespace {

constexpr int kDescents = 4000;

// The shortest game that was found for each set of tied answers.
using Ties = std::map<std::vector<uint64_t>, GameScript>;

// Plays random guesses that have one largest family, and notes on the way each guess that has
// several.
void Descend(const words::Dictionary& dictionary, int length, base::Random& random, Ties& ties) {
  rules::Candidates candidates(dictionary.words(length));
  GameScript line = {.length = length, .seed = 0, .misses = dictionary.alphabet().size()};
  words::LetterSet unguessed = dictionary.alphabet().all();
  while (candidates.size() > 1) {
    std::vector<std::pair<words::Letter, words::Places>> onward;
    for (const words::Letter letter : unguessed) {
      const std::vector<rules::Family> largest = candidates.LargestFamilies(letter);
      if (largest.size() == 1) {
        if (largest.front().size < candidates.size())
          onward.emplace_back(letter, largest.front().places);
        continue;
      }
      std::vector<uint64_t> answers(largest.size());
      std::ranges::transform(largest, answers.begin(),
                             [](const rules::Family& family) { return family.places.bits(); });
      std::ranges::sort(answers);
      GameScript game = line;
      game.letters.push_back(letter);
      GameScript& kept = ties.try_emplace(answers, game).first->second;
      if (game.letters.size() < kept.letters.size()) kept = game;
    }
    if (onward.empty()) return;
    const auto [letter, places] = onward[random.Below(static_cast<int>(onward.size()))];
    candidates.Narrow(letter, places);
    unguessed.erase(letter);
    line.letters.push_back(letter);
  }
}

// The rules that courses set, and the slips that students make in them. A rule orders answers by
// one measure of how much they reveal, then by one of where, and then alphabetically or the
// reverse.
constexpr int kAmountOrders = 4;
constexpr int kPlaceOrders = 8;
constexpr int kTieRules = kAmountOrders * kPlaceOrders * 2;

bool RulePrefers(int rule, words::Places one, words::Places other) {
  const auto key = [rule](words::Places places) {
    int sum = 0;
    for (const int place : places) sum += place;
    const uint64_t bits = places.bits();
    const auto total = static_cast<uint64_t>(sum);
    const auto last = static_cast<uint64_t>(std::bit_width(bits));
    const auto leading = static_cast<uint64_t>(std::countr_zero(bits));
    const std::array<int, kAmountOrders> amount = {0, places.empty() ? 0 : 1, places.size(),
                                                   -places.size()};
    const std::array<uint64_t, kPlaceOrders> where = {0,      bits, ~bits, total,
                                                      ~total, last, ~last, ~leading};
    return std::tuple(amount[rule % kAmountOrders], where[rule / kAmountOrders % kPlaceOrders]);
  };
  if (key(one) != key(other)) return key(one) < key(other);
  return rule < kTieRules / 2 ? rules::PatternIsBefore(one, other)
                              : rules::PatternIsBefore(other, one);
}

// A number for each rule. Rules with the same number have not been told apart.
using Groups = std::array<int, kTieRules>;

struct TieGame {
  const GameScript* script;
  Groups picks;  // Which of the tied answers each rule gives.
};

TieGame WithPicks(const Ties::value_type& tie) {
  const auto& [answers, script] = tie;
  TieGame game = {.script = &script};
  for (int rule = 0; rule < kTieRules; ++rule) {
    const auto picked = std::ranges::min_element(answers, [rule](uint64_t a, uint64_t b) {
      return RulePrefers(rule, words::Places(a), words::Places(b));
    });
    game.picks[rule] = static_cast<int>(picked - answers.begin());
  }
  return game;
}

// How many pairs of rules within a group the game tells apart.
int PairsParted(const Groups& groups, const TieGame& game) {
  int pairs = 0;
  for (int a = 0; a < kTieRules; ++a) {
    for (int b = 0; b < a; ++b)
      pairs += groups[a] == groups[b] && game.picks[a] != game.picks[b] ? 1 : 0;
  }
  return pairs;
}

Groups Parted(const Groups& groups, const TieGame& game) {
  std::map<std::pair<int, int>, int> numbers;
  Groups parted{};
  for (int rule = 0; rule < kTieRules; ++rule)
    parted[rule] = numbers.try_emplace({groups[rule], game.picks[rule]}, rule).first->second;
  return parted;
}

}  // namespace

std::vector<GameScript> FindTieGames(const words::Dictionary& dictionary, int most,
                                     base::Random& random) {
  const words::Lengths lengths = words::Lengths::Of(dictionary, dictionary.lengths());
  Ties ties;
  for (int descent = 0; descent < kDescents; ++descent)
    Descend(dictionary, lengths.Draw(random), random, ties);
  // Of the ties that the rules all treat alike, the one with the shortest game is enough.
  std::vector<TieGame> left(ties.size());
  std::ranges::transform(ties, left.begin(), WithPicks);
  std::ranges::stable_sort(left, {},
                           [](const TieGame& game) { return game.script->letters.size(); });
  std::set<Groups> seen;
  std::erase_if(left, [&](const TieGame& game) { return !seen.insert(Parted({}, game)).second; });

  std::vector<GameScript> games;
  for (Groups groups{}; std::ssize(games) < most && !left.empty();) {
    std::vector<int> pairs(left.size());
    std::ranges::transform(left, pairs.begin(),
                           [&](const TieGame& game) { return PairsParted(groups, game); });
    const auto most_pairs = std::ranges::max_element(pairs);
    const auto best = left.begin() + (most_pairs - pairs.begin());
    // Once no game parts any more rules, they all start again as one group.
    groups = Parted(*most_pairs == 0 ? Groups() : groups, *best);
    games.push_back(*best->script);
    left.erase(best);
  }
  return games;
}

}  // namespace hangman::check
