#include "cli_client/referee/connected_player.h"

#include <type_traits>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/learner.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::referee {
namespace {

template <typename ServiceClient>
absl::StatusOr<ConnectedPlayer> ConnectThrough(absl::StatusOr<ServiceClient> client,
                                               const api::Endpoint& endpoint,
                                               const v1::DictionaryRef& list,
                                               absl::string_view fallback) {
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
  if constexpr (std::is_same_v<ServiceClient, api::ChooserClient>) {
    connected.honesty = strategy.honesty();
    connected.calls = CallsTo(*client, name, rpc::RefTo(info));
  } else {
    connected.calls = CallsTo(*client, name, rpc::RefTo(info), connected.deterministic);
    if (strategy.learns()) {
      ASSIGN_OR_RETURN(const auto table, api::DescribeLearner(*client, v1::LEARNT_GAME_HANGMAN));
      connected.learner = {.client = *client, .list = rpc::RefTo(info), .table = table};
    }
  }
  // Only the service can judge the strategy's parameters.
  if (absl::Status tried = connected.calls->SendEmptyBatch(); absl::IsInvalidArgument(tried))
    return tried;
  return connected;
}

}  // namespace

absl::StatusOr<ConnectedPlayer> ConnectedPlayer::Connect(embedded::Connector& connector,
                                                         api::Side side,
                                                         const api::Endpoint& endpoint,
                                                         const v1::DictionaryRef& list) {
  return side == api::Side::kChooser ? ConnectThrough(connector.ConnectChooser(endpoint), endpoint,
                                                      list, strategies::kDefaultChooser)
                                     : ConnectThrough(connector.ConnectGuesser(endpoint), endpoint,
                                                      list, strategies::kDefaultGuesser);
}

}  // namespace hangman::referee
