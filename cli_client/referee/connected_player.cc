#include "cli_client/referee/connected_player.h"

#include <future>
#include <span>
#include <type_traits>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/learner.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::referee {
namespace {

// A process that first failed to start in mid-match would have its games counted as forfeits.
absl::Status StartEveryProcess(const ConnectedPlayer& bot) {
  std::vector<std::future<absl::Status>> starts;
  for (const auto& calls : std::span(bot.calls_by_job).subspan(1))
    starts.push_back(std::async(std::launch::async, &PlayerCalls::Wake, calls));
  absl::Status status;
  for (std::future<absl::Status>& start : starts) status.Update(start.get());
  if (status.ok()) return status;
  return absl::AbortedError(
      absl::StrCat(status.message(), "; its first process did start, so try fewer --jobs"));
}

// `connect` takes an endpoint, and gives a client.
template <typename Connect>
absl::StatusOr<ConnectedPlayer> ConnectThrough(Connect connect, api::Endpoint endpoint,
                                               const v1::DictionaryRef& list,
                                               absl::string_view fallback, int jobs) {
  const auto client = connect(endpoint);
  RETURN_IF_ERROR(client.status());
  ASSIGN_OR_RETURN(const auto offer, api::Describe(*client, list));
  const std::string name = api::StrategyOf(endpoint, offer, fallback);
  ASSIGN_OR_RETURN(const auto strategy, api::FindOffered(offer, name));
  const v1::DictionaryInfo& info = offer.dictionaries(0);
  if (!list.fingerprint().empty() && info.fingerprint() != list.fingerprint()) {
    return absl::FailedPreconditionError(
        absl::StrCat(client->label(), " has other words than ", base::Quote(list.name()),
                     ": its fingerprint is ", base::Quote(info.fingerprint().substr(0, 12)),
                     ", not ", base::Quote(list.fingerprint().substr(0, 12))));
  }
  if (strategy.uses_weights())
    RETURN_IF_ERROR(rpc::CheckWeights(list, info.weights_fingerprint(), name));
  ConnectedPlayer connected = {
      .strategy = name,
      .deterministic = strategy.deterministic(),
      .fingerprint = info.fingerprint(),
      .weights_fingerprint = strategy.uses_weights() ? info.weights_fingerprint() : ""};
  constexpr bool kIsChooser = std::is_same_v<decltype(offer), const v1::DescribeChooserResponse>;
  for (int job = 0; job < jobs; ++job, ++endpoint.copy) {
    ASSIGN_OR_RETURN(const auto own, endpoint.command&& job > 0 ? connect(endpoint) : client);
    if constexpr (kIsChooser) {
      connected.calls_by_job.push_back(CallsTo(own, name, rpc::RefTo(info)));
    } else {
      connected.calls_by_job.push_back(
          CallsTo(own, name, rpc::RefTo(info), connected.deterministic));
    }
  }
  if constexpr (kIsChooser) {
    connected.honesty = strategy.honesty();
  } else {
    if (strategy.learns()) {
      ASSIGN_OR_RETURN(const auto table, api::DescribeLearner(*client, v1::LEARNT_GAME_HANGMAN));
      connected.learner = {.client = *client, .list = rpc::RefTo(info), .table = table};
    }
  }
  if (endpoint.command) RETURN_IF_ERROR(StartEveryProcess(connected));
  // Only the service can judge the strategy's parameters.
  if (absl::Status tried = connected.calls()->SendEmptyBatch(); absl::IsInvalidArgument(tried))
    return tried;
  return connected;
}

}  // namespace

absl::StatusOr<ConnectedPlayer> ConnectedPlayer::Connect(embedded::Connector& connector,
                                                         api::Side side,
                                                         const api::Endpoint& endpoint,
                                                         const v1::DictionaryRef& list, int jobs) {
  if (side == api::Side::kChooser) {
    return ConnectThrough([&](const auto& own) { return connector.ConnectChooser(own); }, endpoint,
                          list, strategies::kDefaultChooser, jobs);
  }
  return ConnectThrough([&](const auto& own) { return connector.ConnectGuesser(own); }, endpoint,
                        list, strategies::kDefaultGuesser, jobs);
}

}  // namespace hangman::referee
