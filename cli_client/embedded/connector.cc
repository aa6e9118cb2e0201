#include "cli_client/embedded/connector.h"

#include "absl/strings/match.h"
#include "chooser_service/service.h"
#include "cli_client/api/descriptions.h"
#include "guesser_service/service.h"
#include "runtime/store/store.h"
#include "runtime/system/folders.h"

namespace hangman::embedded {
namespace {

constexpr absl::Duration kQuietWait = absl::Milliseconds(300);

absl::StatusOr<std::shared_ptr<store::LearnerStore>> OpenOwnLearner() {
  ASSIGN_OR_RETURN(const std::string url, system::StoreInStateFolder(system::kLearnerFile));
  ASSIGN_OR_RETURN(const store::Store store, store::OpenStore(url));
  return store.learner;
}

system::Credentials CredentialsAt(const rpc::Address& address, const ConnectOptions& options) {
  if (options.service_tokens.empty()) return options.credentials;
  const auto is_meant = [&](const rpc::Address& other) {
    return absl::EqualsIgnoreCase(other.ToString(), address.ToString());
  };
  system::Credentials credentials = {.authorities = options.credentials.authorities};
  for (const api::Side side : {api::Side::kChooser, api::Side::kGuesser}) {
    const std::optional<rpc::Address> usual =
        api::Endpoint().RemoteAddress(side).value_or(std::nullopt);
    if (usual && is_meant(*usual)) credentials.token = options.credentials.token;
  }
  for (const ServiceToken& given : options.service_tokens) {
    if (is_meant(given.address)) credentials.token = given.token;
  }
  return credentials;
}

}  // namespace

absl::StatusOr<ServiceToken> ServiceToken::Parse(absl::string_view text) {
  const size_t sign = text.find('=');
  if (sign == absl::string_view::npos)
    return absl::InvalidArgumentError("write HOST:PORT=FILE, such as 127.0.0.1:50051=token.txt");
  ServiceToken given;
  ASSIGN_OR_RETURN(given.address, rpc::Address::Parse(text.substr(0, sign)));
  ASSIGN_OR_RETURN(given.token, system::ReadToken(text.substr(sign + 1)));
  return given;
}

template <typename ServiceClient>
absl::StatusOr<ServiceClient> Connector::Connect(api::Side side, const api::Endpoint& endpoint) {
  if (endpoint.command) {
    return ServiceClient(bots_.Serve(side, *endpoint.command, endpoint.copy), endpoint.name,
                         api::Host::kBot);
  }
  const std::string label = absl::StrCat("the ", api::NameOf(side));
  ASSIGN_OR_RETURN(const std::optional<rpc::Address> address, endpoint.RemoteAddress(side));
  if (address) {
    ServiceClient client(
        rpc::OpenChannel(*address, options_.pings, CredentialsAt(*address, options_)),
        label + " at " + address->ToString(), api::Host::kRemote);
    // If it is still away after these, the first call says why.
    if (!client.WaitUntilConnected(absl::Now() + kQuietWait)) {
      if (options_.bots.warn) options_.bots.warn("waiting for " + client.label());
      client.WaitUntilConnected(absl::Now() +
                                options_.bots.start_timeout.value_or(absl::ZeroDuration()));
    }
    return client;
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
            lists_.catalog(), *pool_, {.open_store = OpenOwnLearner, .chooser = training_chooser_},
            {}, solutions_))
        .channel();
  }
  ASSIGN_OR_RETURN(const std::string url, options_.saves_games
                                              ? system::StoreInStateFolder(system::kGamesFile)
                                              : "sqlite::memory:");
  ASSIGN_OR_RETURN(const store::Store store, store::OpenStore(url));
  return server
      .emplace(chooser_service::NewChooserService(lists_.catalog(), *pool_, store, {}, solutions_))
      .channel();
}

}  // namespace hangman::embedded
