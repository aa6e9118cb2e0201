#include "cli_client/referee/connected_player.h"

#include <type_traits>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/learner.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman {
namespace {

template <typename ServiceClient>
absl::StatusOr<ConnectedPlayer> ConnectThrough(absl::StatusOr<ServiceClient> client,
                                               const Endpoint& player,
                                               const v1::DictionaryRef& list,
                                               absl::string_view fallback) {
  RETURN_IF_ERROR(client.status());
  ASSIGN_OR_RETURN(const auto offer, Describe(*client, list));
  const std::string name = StrategyOf(player, offer, fallback);
  ASSIGN_OR_RETURN(const auto strategy, FindOffered(offer, name));
  const v1::DictionaryInfo& info = offer.dictionaries(0);
  if (!list.fingerprint().empty() && info.fingerprint() != list.fingerprint()) {
    return absl::FailedPreconditionError(
        absl::StrCat(client->label(), " has other words than ", Quote(list.name()),
                     ": its fingerprint is ", Quote(info.fingerprint().substr(0, 12)), ", not ",
                     Quote(list.fingerprint().substr(0, 12))));
  }
  ConnectedPlayer connected = {.strategy = name,
                               .deterministic = strategy.deterministic(),
                               .fingerprint = info.fingerprint()};
  if constexpr (std::is_same_v<ServiceClient, ChooserClient>) {
    connected.honesty = strategy.honesty();
    connected.calls = CallsTo(*client, name, RefTo(info));
  } else {
    connected.calls = CallsTo(*client, name, RefTo(info), connected.deterministic);
    if (strategy.learns()) {
      ASSIGN_OR_RETURN(const auto table, DescribeLearner(*client, v1::LEARNT_GAME_HANGMAN));
      connected.learner = {.client = *client, .list = RefTo(info), .table = table};
    }
  }
  // Only the service can judge the strategy's parameters.
  if (const absl::Status tried = connected.calls->SendEmptyBatch(); absl::IsInvalidArgument(tried))
    return tried;
  return connected;
}

}  // namespace

absl::StatusOr<ConnectedPlayer> ConnectedPlayer::Connect(Connector& connector, Side side,
                                                         const Endpoint& player,
                                                         const v1::DictionaryRef& list) {
  return side == Side::kChooser
             ? ConnectThrough(connector.ConnectChooser(player), player, list, kDefaultChooser)
             : ConnectThrough(connector.ConnectGuesser(player), player, list, kDefaultGuesser);
}

}  // namespace hangman
