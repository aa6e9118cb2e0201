#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/check/game_script.h"
#include "engine/base/text.h"

namespace hangman::check {

// docs/instructors/checking.md says what each one asks for.
enum class Check : uint8_t {
  kStart,
  kList,
  kMoves,
  kWord,
  kUnlisted,
  kClock,
  kRepeat,
  kRefuse,
  kRetry,
  kBatch,
  kLike,
};
inline constexpr std::array<const char*, 11> kCheckNames = {"start",    "list",  "moves",  "word",
                                                            "unlisted", "clock", "repeat", "refuse",
                                                            "retry",    "batch", "like"};

// Worse ones later.
enum class Verdict : uint8_t { kPass, kTieBreak, kFail };

struct Finding {
  Verdict verdict = Verdict::kPass;
  std::string detail;  // Even a pass may have one.
  std::optional<FailingGame> game;
};

inline Finding ForfeitIn(const GameScript& script, api::Side side,
                         const referee::RefereedGame& game) {
  const referee::GameResult& result = game.result();
  const char* what = result.ending == referee::Ending::kLostConnection ? "it crashed" : "it failed";
  return {
      .verdict = Verdict::kFail,
      .detail = absl::StrCat(what, " at ", result.pattern,
                             result.guessed.empty() ? "" : " after " + base::Quote(result.guessed),
                             ": ", result.reason),
      .game = FailingGame::Of(script, side, game)};
}

// What the checks found in one bot. One that does not apply, or was not reached, has no entry.
class Findings {
 public:
  // Keeps the first of the worst findings of each check.
  void Note(Check check, const Finding& finding = {}) {
    Finding& kept = findings_[check];
    if (finding.verdict > kept.verdict || kept.detail.empty()) kept = finding;
  }
  void Expect(Check check, bool holds, const std::string& otherwise) {
    Note(check, holds ? Finding() : Finding{.verdict = Verdict::kFail, .detail = otherwise});
  }

  bool Failed(Check check) const {
    return findings_.contains(check) && findings_.at(check).verdict != Verdict::kPass;
  }
  const std::map<Check, Finding>& all() const { return findings_; }
  std::map<Check, Finding>& all() { return findings_; }

 private:
  std::map<Check, Finding> findings_;
};

}  // namespace hangman::check
