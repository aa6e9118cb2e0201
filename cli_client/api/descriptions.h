// What a service says that it offers.
#pragma once

#include <string>

#include "cli_client/api/client.h"
#include "cli_client/api/endpoint.h"

namespace hangman::api {

// The service's strategies, and exactly one dictionary: the one that `ref` names. An unknown name
// is wrong usage; a fingerprint that the service lacks gets advice on giving it the list.
absl::StatusOr<v1::DescribeChooserResponse> Describe(const ChooserClient& client,
                                                     const v1::DictionaryRef& ref);
absl::StatusOr<v1::DescribeGuesserResponse> Describe(const GuesserClient& client,
                                                     const v1::DictionaryRef& ref);

absl::StatusOr<v1::ChooserStrategy> FindOffered(const v1::DescribeChooserResponse& offer,
                                                absl::string_view strategy);
absl::StatusOr<v1::GuesserStrategy> FindOffered(const v1::DescribeGuesserResponse& offer,
                                                absl::string_view strategy);

// `usual` if the service offers it, and else the first that it does offer.
template <typename Offer>
std::string DefaultStrategy(const Offer& offer, absl::string_view usual) {
  const bool offered = FindOffered(offer, usual).ok() || offer.strategies().empty();
  return offered ? std::string(usual) : offer.strategies(0).name();
}

template <typename Offer>
std::string StrategyOf(const Endpoint& player, const Offer& offer, absl::string_view usual) {
  return player.strategy.empty() ? DefaultStrategy(offer, usual) : player.strategy;
}

// The same for a guesser that advises a person.
std::string AdviserOf(const Endpoint& guesser, const v1::DescribeGuesserResponse& offer);

}  // namespace hangman::api
