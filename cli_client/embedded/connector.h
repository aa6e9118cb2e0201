#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli_client/api/client.h"
#include "cli_client/api/endpoint.h"
#include "cli_client/api/word_lists.h"
#include "cli_client/bots/bot_pool.h"
#include "engine/search/resources/budget.h"
#include "runtime/solution_files/solution_catalog.h"

namespace hangman::embedded {

// The token of one service.
struct ServiceToken {
  // HOST:PORT=FILE.
  static absl::StatusOr<ServiceToken> Parse(absl::string_view text);

  rpc::Address address;
  std::string token;
};

struct ConnectOptions {
  // Whether the embedded chooser keeps its games in the state folder, rather than in memory.
  bool saves_games = false;
  search::SearchLimits limits;         // For the embedded services.
  std::vector<std::string> solutions;  // Their solution files.
  // Takes the place of `limits`, so that several connectors can keep to them together.
  std::shared_ptr<search::SearchPool> pool;
  bots::BotOptions bots;
  rpc::Pings pings = rpc::Pings::kDuringCalls;
  system::Credentials credentials;
  // With any of these, the token of `credentials` goes only to the services that the environment
  // names.
  std::vector<ServiceToken> service_tokens;
};

// Turns an endpoint into a client: of a bot, of a remote service, or else of a service that it
// embeds in this process when first needed. It must outlive its clients.
class Connector {
 public:
  // `lists` must outlive this.
  Connector(api::WordLists& lists, const ConnectOptions& options)
      : lists_(lists),
        options_(options),
        pool_(options.pool ? options.pool : std::make_shared<search::SearchPool>(options.limits)),
        bots_(lists.catalog(), options.bots) {}

  absl::StatusOr<api::ChooserClient> ConnectChooser(const api::Endpoint& endpoint);
  absl::StatusOr<api::GuesserClient> ConnectGuesser(const api::Endpoint& endpoint);
  // The same, for a guesser that must have the list of `ref`. If the guesser runs here and the list
  // is not at hand, it is fetched from `source`.
  absl::StatusOr<api::GuesserClient> ConnectGuesser(const api::Endpoint& endpoint,
                                                    const v1::DictionaryRef& ref,
                                                    const api::ChooserClient& source);

  // Gives the embedded guesser, which must not have been started yet, its chooser.
  void TrainAgainst(const api::ChooserClient& chooser) { training_chooser_ = chooser.channel(); }
  // Refuses at once a solution file that the embedded services would refuse when they came to play
  // `ref`.
  absl::Status CheckSolutionsFor(const v1::DictionaryRef& ref);
  // For the caller's own searches, which then share the embedded services' limits.
  search::SearchPool& pool() { return *pool_; }
  // Not OK if a bot has failed through a fault of this process.
  absl::Status OwnFault() const { return bots_.OwnFault(); }

 private:
  template <typename ServiceClient>
  absl::StatusOr<ServiceClient> Connect(api::Side side, const api::Endpoint& endpoint);
  absl::Status ReadSolutions();
  absl::StatusOr<std::shared_ptr<grpc::Channel>> Embed(api::Side side);

  api::WordLists& lists_;
  const ConnectOptions options_;
  const std::shared_ptr<search::SearchPool> pool_;
  std::shared_ptr<solution_files::SolutionCatalog> solutions_;
  bots::BotPool bots_;
  std::optional<rpc::InProcessServer> chooser_;
  std::shared_ptr<grpc::Channel> training_chooser_;
  // Last, so that it stops before the chooser that it calls.
  std::optional<rpc::InProcessServer> guesser_;
};

}  // namespace hangman::embedded
