// How a refereed game ended.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli_client/api/endpoint.h"

namespace hangman::referee {

enum class Ending : uint8_t {
  kWordFound,
  kOutOfMisses,
  // The rest are forfeits.
  kIllegalGuess,
  kRepeatedGuess,
  kLie,
  kTimeout,
  kLostConnection,
  kError,  // The player refused a legal call.
};
inline constexpr std::array<const char*, 8> kEndingNames = {
    "word_found", "out_of_misses", "illegal_guess",   "repeated_guess",
    "lie",        "timeout",       "lost_connection", "error"};

inline const char* NameOf(Ending ending) { return kEndingNames[static_cast<size_t>(ending)]; }

// What a guess costs that is no letter, or a letter that was guessed before.
enum class IllegalRule : uint8_t { kForfeit, kMiss, kRetry };

inline constexpr std::array<const char*, 3> kIllegalRuleNames = {"forfeit", "miss", "retry"};

// A game's place in the schedule, and what it is played with.
struct ScheduledGame {
  bool operator==(const ScheduledGame&) const = default;

  int64_t index = 0;
  int length = 0;
  uint64_t seed = 0;
  std::string word;  // Given to an honest chooser; empty if the chooser picks.
};

// The time that one player took. A move in a batch counts for its share of the call.
struct Latency {
  void Add(const Latency& other) {
    moves += other.moves;
    total_ns += other.total_ns;
    slowest_ns = std::max(slowest_ns, other.slowest_ns);
  }

  int64_t moves = 0;
  int64_t total_ns = 0;
  int64_t slowest_ns = 0;
};

struct GameResult {
  bool forfeited() const { return ending > Ending::kOutOfMisses; }
  // A guesser that forfeits is charged every miss that it was allowed.
  int ChargedMisses(int allowed) const {
    return forfeited() && loser == api::Side::kGuesser ? allowed : misses;
  }

  ScheduledGame scheduled;
  Ending ending = Ending::kWordFound;
  api::Side loser = api::Side::kChooser;
  std::string pattern;  // The last position that the referee accepted.
  std::string guessed;
  int misses = 0;
  std::string word;       // Empty after a forfeit, and may be after a last miss by penalty.
  std::string reason;     // Empty but after a forfeit.
  int limited_moves = 0;  // Made by a player whose search had hit its limit.
  int illegal_moves = 0;
  std::string first_illegal;  // What was wrong with the first of those.
  // For each miss that an illegal guess cost, how many letters had been guessed by then.
  std::vector<int> penalties;
  // In a pairing without chance, the misses of the same game played with no limit on them.
  std::optional<int> misses_needed;
  std::string replay_forfeit;      // If that replay ended in one.
  std::array<Latency, 2> latency;  // By Side.
};

// Such as: lie by the chooser at -oo- after "eo": its word, "moon", is not in the word list.
std::string DescribeForfeit(const GameResult& result);

}  // namespace hangman::referee
