#include "cli_client/referee/impossibility.h"

#include <algorithm>
#include <set>
#include <string>

#include "engine/base/text.h"
#include "engine/words/letters.h"

namespace hangman::referee {
namespace {

bool EndsAsItStood(const GameResult& result, int misses_allowed) {
  const bool found = result.pattern.find('-') == std::string::npos;
  const bool spent = result.misses == misses_allowed;
  if (result.loser == api::Side::kChooser) {
    if (result.ending == Ending::kWordFound) return found && !spent;
    return result.ending >= Ending::kLie;
  }
  if (result.ending == Ending::kOutOfMisses) return spent && !found;
  return result.forfeited() && result.ending != Ending::kLie && !spent && !found;
}

bool HasPossibleCounts(const GameResult& result) {
  constexpr int64_t kMostMoves = 1'000'000;
  constexpr int64_t kMostNanoseconds = 10'000'000'000'000'000;  // About four months.
  const auto within = [](int64_t value, int64_t most) { return value >= 0 && value <= most; };
  return within(result.limited_moves, kMostMoves) && within(result.illegal_moves, kMostMoves) &&
         within(result.misses_needed.value_or(0), words::kMaxLetters) &&
         std::ranges::all_of(result.latency, [&](const Latency& latency) {
           return within(latency.moves, kMostMoves) && within(latency.total_ns, kMostNanoseconds) &&
                  within(latency.slowest_ns, latency.total_ns);
         });
}

}  // namespace

const char* ImpossibilityIn(const GameResult& result, int misses_allowed) {
  const std::u32string pattern = base::Decode(result.pattern);
  const std::u32string guessed = base::Decode(result.guessed);
  const auto was_guessed = [&](char32_t letter) { return std::ranges::count(guessed, letter) > 0; };
  if (std::ssize(pattern) != result.scheduled.length || pattern.size() > words::kMaxLength ||
      guessed.size() > words::kMaxLetters ||
      std::set(guessed.begin(), guessed.end()).size() != guessed.size() ||
      !std::ranges::all_of(pattern,
                           [&](char32_t shown) { return shown == '-' || was_guessed(shown); })) {
    return "its pattern does not fit its length and its guesses";
  }
  const auto missed = std::ranges::count_if(
      guessed, [&](char32_t letter) { return std::ranges::count(pattern, letter) == 0; });
  if (result.misses != missed + std::ssize(result.penalties) || result.misses > misses_allowed ||
      !std::ranges::is_sorted(result.penalties) ||
      !std::ranges::all_of(result.penalties,
                           [&](int turn) { return turn >= 0 && turn <= std::ssize(guessed); })) {
    return "its misses do not fit its guesses";
  }
  if (!EndsAsItStood(result, misses_allowed)) return "its ending does not fit its last position";
  const auto shows = [&](char32_t letter, char32_t shown) {
    return shown == (was_guessed(letter) ? letter : '-');
  };
  const bool needs_word = !result.forfeited() && (result.penalties.empty() || !result.word.empty());
  if (needs_word && (!std::ranges::equal(base::Decode(result.word), pattern, shows) ||
                     (!result.scheduled.word.empty() && result.word != result.scheduled.word))) {
    return "its word does not fit its pattern";
  }
  return HasPossibleCounts(result) ? nullptr : "a count or a time is out of range";
}

}  // namespace hangman::referee
