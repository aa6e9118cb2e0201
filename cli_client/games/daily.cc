#include "cli_client/games/daily.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cli_client/api/labels.h"
#include "engine/base/random.h"
#include "engine/base/text.h"

namespace hangman::games {
namespace {

absl::CivilDay DayOf(absl::Time time) { return absl::ToCivilDay(time, absl::UTCTimeZone()); }

}  // namespace

// Players with different releases must get the same word, so this must never change.
uint64_t DailySeed(absl::Time now) {
  return base::Random::At(0xDA117, DayOf(now) - absl::CivilDay(1970, 1, 1));
}

std::string DailyLabel(absl::Time now) {
  return absl::StrCat(api::kDailyLabel, " ", absl::FormatCivilTime(DayOf(now)));
}

std::vector<std::string> DescribeDaily(const api::RemoteGame& game, absl::Time now) {
  const v1::Game& state = game.state();
  if (!absl::StartsWith(state.label(), api::kDailyLabel)) return {};
  std::string share =
      absl::StrCat("To share: Hangman", state.label().substr(api::kDailyLabel.size()),
                   state.status() == v1::GAME_STATUS_WON ? ", found, " : ", not found, ",
                   game.misses(), "/", state.misses_allowed(), " misses ");
  for (const v1::Move& move : state.moves()) share += move.places().empty() ? "x" : "O";
  if (state.label() != DailyLabel(now))
    return {share, "Today's word is waiting: hangman play --daily"};
  const absl::Duration wait = absl::FromCivil(DayOf(now) + 1, absl::UTCTimeZone()) - now;
  const int64_t minutes = absl::ToInt64Minutes(absl::Ceil(wait, absl::Minutes(1)));
  return {share, absl::StrCat("The next daily word comes in ",
                              minutes < 60 ? "" : base::Counted(minutes / 60, "hour") + " and ",
                              base::Counted(minutes % 60, "minute"), ".")};
}

}  // namespace hangman::games
