#include "cli_client/check/check_bot.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <new>
#include <thread>

#include "absl/strings/match.h"
#include "cli_client/check/conformance.h"
#include "cli_client/check/likeness.h"
#include "cli_client/check/made_up_list.h"
#include "cli_client/check/reference.h"
#include "cli_client/referee/connected_player.h"
#include "engine/base/mutex.h"
#include "engine/base/status_macros.h"
#include "engine/base/threads.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/aborts.h"

namespace hangman::check {
namespace {

constexpr absl::Duration kComparingTime = absl::Minutes(1);

// What the checks of all the bots share.
struct Course {
  const CheckOptions& options;
  api::WordLists& lists;
  const word_files::NamedDictionary& list;
  const word_files::NamedDictionary& made_up;
  Reference* reference;  // May be null.
};

// The checks of one bot. Its processes end with this.
class Examination {
 public:
  Examination(const Course& course, CheckedBot& checked)
      : course_(course),
        checked_(checked),
        findings_(checked.findings),
        connector_(course.lists, course.options.connect),
        limits_{.move_timeout = course.options.connect.bots.move_timeout} {}

  // If this process fails the bot, that is an error, and the findings are worth nothing.
  absl::Status Run() {
    absl::Status status = RunChecks();
    RETURN_IF_ERROR(connector_.OwnFault());
    // gRPC says this in place of a bot's adapter, if it cannot start a thread for that.
    for (const auto& [check, finding] : findings_.all()) {
      if (checked_.endpoint.command &&
          absl::EndsWith(finding.detail, ": Server Threadpool Exhausted"))
        return system::OutOfMemoryError();
    }
    return status;
  }

 private:
  absl::Status RunChecks() {
    const absl::StatusOr<referee::ConnectedPlayer> bot = Connect();
    const bool other_list =
        absl::IsNotFound(bot.status()) || absl::IsFailedPrecondition(bot.status());
    findings_.Expect(Check::kStart, bot.ok() || other_list, std::string(bot.status().message()));
    if (bot.ok() || other_list)
      findings_.Expect(Check::kList, bot.ok(), std::string(bot.status().message()));
    if (!bot.ok()) return absl::OkStatus();
    const api::Side side = bot->calls()->side();
    checked_.side = side;

    CheckPlay(course_.list.dictionary, *bot, limits_, course_.options.seed.value_or(0), findings_);
    if (!findings_.Failed(Check::kClock)) {
      if (!checked_.endpoint.command) RETURN_IF_ERROR(CheckService(*bot));
      if (course_.reference != nullptr) RETURN_IF_ERROR(Compare(*bot));
    }
    if (checked_.endpoint.command) LookForOwnList(side);
    if (checked_.endpoint.command && side == api::Side::kChooser) LookForLeftovers();
    return absl::OkStatus();
  }

  // Tries the bot as a chooser and then as a guesser, unless the reference plays only one side.
  absl::StatusOr<referee::ConnectedPlayer> Connect() {
    const auto connect_as = [&](api::Side side) {
      return referee::ConnectedPlayer::Connect(connector_, side, checked_.endpoint,
                                               rpc::RefTo(course_.list));
    };
    for (const api::Side side : {api::Side::kChooser, api::Side::kGuesser}) {
      if (course_.reference != nullptr && !course_.reference->Plays(side))
        return connect_as(api::Other(side));
    }
    absl::StatusOr<referee::ConnectedPlayer> chooser = connect_as(api::Side::kChooser);
    const bool wrong_side = absl::IsUnimplemented(chooser.status());
    if (!wrong_side && !absl::IsInvalidArgument(chooser.status())) return chooser;
    absl::StatusOr<referee::ConnectedPlayer> guesser = connect_as(api::Side::kGuesser);
    return guesser.ok() || wrong_side ? guesser : chooser;
  }

  // Another process of the bot. Null if it does not start.
  std::unique_ptr<referee::ClockedPlayer> StartAfresh(api::Side side,
                                                      const word_files::NamedDictionary& list) {
    api::Endpoint endpoint = checked_.endpoint;
    endpoint.copy = ++copies_;
    const auto bot =
        referee::ConnectedPlayer::Connect(connector_, side, endpoint, rpc::RefTo(list));
    return bot.ok()
               ? std::make_unique<referee::ClockedPlayer>(bot->calls(), limits_, /*batches=*/false)
               : nullptr;
  }

  absl::Status CheckService(const referee::ConnectedPlayer& bot) {
    if (bot.calls()->side() == api::Side::kChooser) {
      ASSIGN_OR_RETURN(const api::ChooserClient client,
                       connector_.ConnectChooser(checked_.endpoint));
      CheckApi(client, bot, course_.list, findings_);
    } else {
      ASSIGN_OR_RETURN(const api::GuesserClient client,
                       connector_.ConnectGuesser(checked_.endpoint));
      CheckApi(client, bot, course_.list, findings_);
    }
    return absl::OkStatus();
  }

  absl::Status Compare(const referee::ConnectedPlayer& bot) {
    referee::ClockedPlayer clocked(bot.calls(), limits_, /*batches=*/false);
    ASSIGN_OR_RETURN(
        const Finding likeness,
        CompareWithReference(*course_.reference, course_.list.dictionary, clocked,
                             course_.options.games ? absl::InfiniteDuration() : kComparingTime));
    findings_.Note(Check::kLike, likeness);
    return absl::OkStatus();
  }

  // A guesser may play without any list, so for one this is a fault only if it explains a
  // difference.
  void LookForOwnList(api::Side side) {
    const std::unique_ptr<referee::ClockedPlayer> bot = StartAfresh(side, course_.made_up);
    const std::optional<std::string> sign =
        bot == nullptr ? std::nullopt : SignOfOwnList(course_.made_up.dictionary, *bot);
    if (!sign) return;
    findings_.Note(
        Check::kList,
        {.verdict = side == api::Side::kChooser || findings_.Failed(Check::kLike) ? Verdict::kFail
                                                                                  : Verdict::kPass,
         .detail = "it ignores the word list that it is given: " + *sign +
                   "; read the file that its first line of input names"});
  }

  // A student who repeats a game will not see a fault that needs an earlier game.
  void LookForLeftovers() {
    for (auto& [check, finding] : findings_.all()) {
      if (!finding.game || check == Check::kRepeat) continue;
      const std::unique_ptr<referee::ClockedPlayer> bot =
          StartAfresh(api::Side::kChooser, course_.list);
      if (bot == nullptr) return;
      const FailingGame& game = *finding.game;
      const absl::StatusOr<referee::RefereedGame> again =
          PlayScript(course_.list.dictionary, *bot, game.script);
      if (again.ok() &&
          (again->position() != game.position || again->result().forfeited() != game.forfeited)) {
        finding.detail +=
            "; as its first game this went otherwise, so it keeps something from game to game, or "
            "uses chance";
      }
    }
  }

  const Course& course_;
  CheckedBot& checked_;
  Findings& findings_;
  embedded::Connector connector_;
  const referee::TimeLimits limits_;
  int copies_ = 0;
};

absl::Status Examine(const Course& course, CheckedBot& checked) {
  try {
    return Examination(course, checked).Run();
  } catch (const std::bad_alloc&) {
    return system::OutOfMemoryError();
  }
}

}  // namespace

bool CheckedBot::passed() const {
  return std::ranges::none_of(findings.all(),
                              [&](const auto& entry) { return findings.Failed(entry.first); });
}

absl::StatusOr<std::vector<CheckedBot>> CheckBots(
    const CheckOptions& options, std::span<const api::Endpoint> bots, api::WordLists& lists,
    const word_files::NamedDictionary& list,
    const std::function<void(const CheckedBot&)>& on_checked) {
  ASSIGN_OR_RETURN(const auto made_up, MakeUpList(list.dictionary));
  lists.Add(made_up);
  embedded::Connector references_connector(lists, options.connect);
  std::unique_ptr<Reference> reference;
  if (options.like) {
    ASSIGN_OR_RETURN(reference, Reference::Connect(references_connector, *options.like, list,
                                                   options.games.value_or(kDefaultGamesCompared),
                                                   options.seed.value_or(0)));
  }
  const Course course = {.options = options,
                         .lists = lists,
                         .list = list,
                         .made_up = *made_up,
                         .reference = reference.get()};

  std::vector<CheckedBot> checked(bots.size());
  std::atomic<size_t> next = 0;
  base::Mutex mutex;
  absl::Status status;
  const auto work = [&](const std::stop_token& /*stop*/, int /*job*/) {
    for (size_t number = next++; number < bots.size(); number = next++) {
      checked[number].endpoint = bots[number];
      checked[number].compared = options.like.has_value();
      const absl::Status examined = Examine(course, checked[number]);
      const base::MutexLock lock(mutex);
      status.Update(examined);
      if (!status.ok()) return;
      on_checked(checked[number]);
    }
  };
  std::vector<std::jthread> jobs =
      base::StartThreads(std::min(options.jobs, static_cast<int>(bots.size())), work);
  if (jobs.empty()) work({}, 0);
  jobs.clear();
  RETURN_IF_ERROR(status);
  return checked;
}

}  // namespace hangman::check
