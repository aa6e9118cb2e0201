#include "cli_client/embedded/connector.h"

#include "chooser_service/service.h"
#include "cli_client/api/descriptions.h"
#include "guesser_service/service.h"
#include "runtime/store/store.h"
#include "runtime/system/folders.h"

namespace hangman::embedded {
namespace {

absl::StatusOr<std::shared_ptr<store::LearnerStore>> OpenOwnLearner() {
  ASSIGN_OR_RETURN(const std::string url, system::StoreInStateFolder(system::kLearnerFile));
  ASSIGN_OR_RETURN(const store::Store store, store::OpenStore(url));
  return store.learner;
}

}  // namespace

template <typename ServiceClient>
absl::StatusOr<ServiceClient> Connector::Connect(api::Side side, const api::Endpoint& endpoint) {
  if (endpoint.command)
    return ServiceClient(bots_.Serve(side, *endpoint.command), endpoint.name, api::Host::kBot);
  const std::string label = absl::StrCat("the ", api::NameOf(side));
  ASSIGN_OR_RETURN(const std::optional<rpc::Address> address, endpoint.RemoteAddress(side));
  if (address) {
    return ServiceClient(rpc::OpenChannel(*address, options_.pings, options_.credentials),
                         label + " at " + address->ToString(), api::Host::kRemote);
  }
  ASSIGN_OR_RETURN(const auto channel, Embed(side));
  return ServiceClient(channel, label, api::Host::kThisProcess);
}

absl::StatusOr<api::ChooserClient> Connector::ConnectChooser(const api::Endpoint& endpoint) {
  return Connect<api::ChooserClient>(api::Side::kChooser, endpoint);
}

absl::StatusOr<api::GuesserClient> Connector::ConnectGuesser(const api::Endpoint& endpoint) {
  return Connect<api::GuesserClient>(api::Side::kGuesser, endpoint);
}

absl::StatusOr<api::GuesserClient> Connector::ConnectGuesser(const api::Endpoint& endpoint,
                                                             const v1::DictionaryRef& ref,
                                                             const api::ChooserClient& source) {
  ASSIGN_OR_RETURN(api::GuesserClient guesser, ConnectGuesser(endpoint));
  if (guesser.host() != api::Host::kRemote) RETURN_IF_ERROR(lists_.Words(ref, &source).status());
  RETURN_IF_ERROR(api::Describe(guesser, ref).status());
  return guesser;
}

absl::Status Connector::ReadSolutions() {
  if (solutions_ != nullptr) return absl::OkStatus();
  ASSIGN_OR_RETURN(solutions_, solution_files::SolutionCatalog::ForOneList(options_.solutions));
  return absl::OkStatus();
}

absl::Status Connector::CheckSolutionsFor(const v1::DictionaryRef& ref) {
  if (options_.solutions.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(ReadSolutions());
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* const list, lists_.Words(ref, nullptr));
  return solutions_->CheckAllAreFor(*list);
}

absl::StatusOr<std::shared_ptr<grpc::Channel>> Connector::Embed(api::Side side) {
  std::optional<rpc::InProcessServer>& server = side == api::Side::kChooser ? chooser_ : guesser_;
  if (server) return server->channel();
  RETURN_IF_ERROR(ReadSolutions());
  if (side == api::Side::kGuesser) {
    return server
        .emplace(guesser_service::NewGuesserService(
            lists_.catalog(), pool_, {.open_store = OpenOwnLearner, .chooser = training_chooser_},
            {}, solutions_))
        .channel();
  }
  ASSIGN_OR_RETURN(const std::string url, options_.saves_games
                                              ? system::StoreInStateFolder(system::kGamesFile)
                                              : "sqlite::memory:");
  ASSIGN_OR_RETURN(const store::Store store, store::OpenStore(url));
  return server
      .emplace(
          chooser_service::NewChooserService(lists_.catalog(), pool_, store.games, {}, solutions_))
      .channel();
}

}  // namespace hangman::embedded
