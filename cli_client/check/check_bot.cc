#include "cli_client/check/check_bot.h"

#include <algorithm>

#include "cli_client/check/conformance.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::check {
namespace {

// Tries the bot as a chooser and then as a guesser, unless its reference strategy says which it is.
absl::StatusOr<referee::ConnectedPlayer> ConnectBot(const CheckOptions& options,
                                                    embedded::Connector& connector,
                                                    const api::Endpoint& bot,
                                                    const word_files::NamedDictionary& list) {
  const v1::DictionaryRef ref = rpc::RefTo(list);
  if (options.like)
    return referee::ConnectedPlayer::Connect(connector, options.like->side, bot, ref);
  absl::StatusOr<referee::ConnectedPlayer> chooser =
      referee::ConnectedPlayer::Connect(connector, api::Side::kChooser, bot, ref);
  const bool wrong_side = absl::IsUnimplemented(chooser.status());
  if (!wrong_side && !absl::IsInvalidArgument(chooser.status())) return chooser;
  absl::StatusOr<referee::ConnectedPlayer> guesser =
      referee::ConnectedPlayer::Connect(connector, api::Side::kGuesser, bot, ref);
  return guesser.ok() || wrong_side ? guesser : chooser;
}

}  // namespace

bool CheckedBot::passed() const {
  return std::ranges::none_of(findings.all(),
                              [&](const auto& entry) { return findings.Failed(entry.first); });
}

absl::StatusOr<CheckedBot> CheckBot(const CheckOptions& options, const api::Endpoint& endpoint,
                                    embedded::Connector& connector,
                                    const word_files::NamedDictionary& list) {
  CheckedBot checked = {.name = endpoint.name};
  Findings& findings = checked.findings;
  const absl::StatusOr<referee::ConnectedPlayer> bot =
      ConnectBot(options, connector, endpoint, list);
  const bool other_list =
      absl::IsNotFound(bot.status()) || absl::IsFailedPrecondition(bot.status());
  findings.Expect(Check::kStart, bot.ok() || other_list, std::string(bot.status().message()));
  if (bot.ok() || other_list)
    findings.Expect(Check::kList, bot.ok(), std::string(bot.status().message()));
  if (!bot.ok()) return checked;

  checked.side = bot->calls->side();
  const referee::TimeLimits limits = {.move_timeout = options.move_timeout};
  const uint64_t seed = options.seed.value_or(0);
  CheckPlay(list.dictionary, *bot, limits, seed, findings);
  if (findings.Failed(Check::kClock)) return checked;
  if (!endpoint.command && checked.side == api::Side::kChooser) {
    ASSIGN_OR_RETURN(const api::ChooserClient client, connector.ConnectChooser(endpoint));
    CheckApi(client, *bot, list, findings);
  } else if (!endpoint.command) {
    ASSIGN_OR_RETURN(const api::GuesserClient client, connector.ConnectGuesser(endpoint));
    CheckApi(client, *bot, list, findings);
  }
  if (options.like) {
    referee::ClockedPlayer clocked(bot->calls, limits, /*batches=*/false);
    const absl::StatusOr<Finding> likeness =
        CompareWithTextbook(*options.like, connector, list, clocked, seed);
    findings.Note(Check::kLike,
                  likeness.value_or(Finding{.verdict = Verdict::kFail,
                                            .detail = std::string(likeness.status().message())}));
  }
  return checked;
}

}  // namespace hangman::check
