#include "cli_client/api/descriptions.h"

#include <vector>

#include "engine/strategies/registry.h"

namespace hangman::api {
namespace {

template <typename Service, typename Request, typename Response>
absl::StatusOr<Response> DescribeOne(const Client<Service>& client,
                                     grpc::Status (Service::Stub::*method)(grpc::ClientContext*,
                                                                           const Request&,
                                                                           Response*),
                                     const v1::DictionaryRef& ref) {
  Request request;
  *request.mutable_dictionary() = ref;
  absl::StatusOr<Response> offer = client.Call(method, request, kQuickCall);
  if (absl::IsNotFound(offer.status())) {
    if (ref.fingerprint().empty()) return absl::InvalidArgumentError(offer.status().message());
    return absl::NotFoundError(absl::StrCat(
        "in ", client.label(), ", ", offer.status().message(),
        "; start that service with --dictionary NAME=FILE, or under Docker Compose put the file "
        "in wordlists/ and run \"docker compose restart\""));
  }
  if (offer.ok() && offer->dictionaries_size() != 1) {
    return absl::FailedPreconditionError(
        absl::StrCat(client.label(), " described ", offer->dictionaries_size(),
                     " dictionaries when asked for ", base::Quote(ref.name())));
  }
  if (offer.ok() && offer->dictionaries(0).category().empty() && !ref.category().empty()) {
    return absl::FailedPreconditionError(client.label() + " is too old for categories; upgrade it");
  }
  return offer;
}

template <typename Strategy>
absl::StatusOr<Strategy> FindAmong(const google::protobuf::RepeatedPtrField<Strategy>& strategies,
                                   absl::string_view kind, absl::string_view name) {
  std::vector<absl::string_view> names;
  for (const Strategy& strategy : strategies) {
    if (strategy.name() == strategies::BareName(name)) return strategy;
    names.emplace_back(strategy.name());
  }
  return strategies::UnknownStrategyError(kind, name, names);
}

}  // namespace

absl::StatusOr<v1::DescribeChooserResponse> Describe(const ChooserClient& client,
                                                     const v1::DictionaryRef& ref) {
  return DescribeOne(client, &ChooserStub::DescribeChooser, ref);
}

absl::StatusOr<v1::DescribeGuesserResponse> Describe(const GuesserClient& client,
                                                     const v1::DictionaryRef& ref) {
  return DescribeOne(client, &GuesserStub::DescribeGuesser, ref);
}

absl::StatusOr<v1::ChooserStrategy> FindOffered(const v1::DescribeChooserResponse& offer,
                                                absl::string_view strategy) {
  return FindAmong(offer.strategies(), "chooser", strategy);
}

absl::StatusOr<v1::GuesserStrategy> FindOffered(const v1::DescribeGuesserResponse& offer,
                                                absl::string_view strategy) {
  return FindAmong(offer.strategies(), "guesser", strategy);
}

std::string AdviserOf(const Endpoint& guesser, const v1::DescribeGuesserResponse& offer) {
  const bool offered = FindOffered(offer, strategies::kAdvisingGuesser).ok();
  return StrategyOf(guesser, offer,
                    offered ? strategies::kAdvisingGuesser : strategies::kDefaultGuesser);
}

}  // namespace hangman::api
