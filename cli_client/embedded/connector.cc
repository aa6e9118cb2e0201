#include "cli_client/embedded/connector.h"

#include "chooser_service/service.h"
#include "cli_client/api/descriptions.h"
#include "guesser_service/service.h"
#include "runtime/store/store.h"
#include "runtime/system/folders.h"

namespace hangman {
namespace {

absl::StatusOr<std::shared_ptr<LearnerStore>> OpenOwnLearner() {
  ASSIGN_OR_RETURN(const std::string url, StoreInStateFolder(kLearnerFile));
  ASSIGN_OR_RETURN(const Store store, OpenStore(url));
  return store.learner;
}

}  // namespace

template <typename ServiceClient>
absl::StatusOr<ServiceClient> Connector::Connect(Side side, const Endpoint& endpoint) {
  if (endpoint.command)
    return ServiceClient(bots_.Serve(side, *endpoint.command), endpoint.name, Host::kBot);
  const std::string label = absl::StrCat("the ", NameOf(side));
  ASSIGN_OR_RETURN(const std::optional<Address> address, endpoint.RemoteAddress(side));
  if (address) {
    return ServiceClient(OpenChannel(*address, options_.pings, options_.credentials),
                         label + " at " + address->ToString(), Host::kRemote);
  }
  ASSIGN_OR_RETURN(const auto channel, Embed(side));
  return ServiceClient(channel, label, Host::kThisProcess);
}

absl::StatusOr<ChooserClient> Connector::ConnectChooser(const Endpoint& endpoint) {
  return Connect<ChooserClient>(Side::kChooser, endpoint);
}

absl::StatusOr<GuesserClient> Connector::ConnectGuesser(const Endpoint& endpoint) {
  return Connect<GuesserClient>(Side::kGuesser, endpoint);
}

absl::StatusOr<GuesserClient> Connector::ConnectGuesser(const Endpoint& endpoint,
                                                        const v1::DictionaryRef& ref,
                                                        const ChooserClient& source) {
  ASSIGN_OR_RETURN(GuesserClient guesser, ConnectGuesser(endpoint));
  if (guesser.host() != Host::kRemote) RETURN_IF_ERROR(lists_.Words(ref, &source).status());
  RETURN_IF_ERROR(Describe(guesser, ref).status());
  return guesser;
}

absl::StatusOr<std::shared_ptr<grpc::Channel>> Connector::Embed(Side side) {
  std::optional<InProcessServer>& server = side == Side::kChooser ? chooser_ : guesser_;
  if (server) return server->channel();
  if (side == Side::kGuesser) {
    return server
        .emplace(NewGuesserService(lists_.catalog(), pool_,
                                   {.open_store = OpenOwnLearner, .chooser = training_chooser_}))
        .channel();
  }
  ASSIGN_OR_RETURN(const std::string url,
                   options_.saves_games ? StoreInStateFolder(kGamesFile) : "sqlite::memory:");
  ASSIGN_OR_RETURN(const Store store, OpenStore(url));
  return server.emplace(NewChooserService(lists_.catalog(), pool_, store.games)).channel();
}

}  // namespace hangman
