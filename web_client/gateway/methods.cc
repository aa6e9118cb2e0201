#include "web_client/gateway/methods.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "hangman/v1/guesser.pb.h"
#include "hangman/v1/host.pb.h"

namespace hangman::gateway {
namespace {

using google::protobuf::MethodDescriptor;
using google::protobuf::ServiceDescriptor;

struct Opening {
  absl::string_view name;
  Access access;
  Cost cost = Cost::kNone;
};

// Any other method is closed, and so is a new one until it is named here.
constexpr auto kOpenings = std::to_array<Opening>({
    {"DescribeChooser", Access::kAnyone},
    {"StartGame", Access::kAnyone, Cost::kGame},
    {"GetGame", Access::kAnyone},
    {"Guess", Access::kAnyone},
    {"Resign", Access::kAnyone},
    {"GetClue", Access::kAnyone},
    {"ListFamilies", Access::kAnyone, Cost::kSearch},
    {"NextChallengeGame", Access::kAnyone},  // A challenge has its own limit on games.
    {"DescribeGuesser", Access::kAnyone},
    {"GetGuess", Access::kAnyone, Cost::kSearch},
    {"ReviewGame", Access::kAnyone, Cost::kSearch},
    {"DescribeLearner", Access::kAnyone, Cost::kSearch},
    {"GetTicTacToeMove", Access::kAnyone},

    {"CreateChallenge", Access::kHost},
    {"GetChallengeResults", Access::kHost},
    {"UpdateChallenge", Access::kHost},
    {"DeleteChallenge", Access::kHost},
    {"Train", Access::kHost},
    {"TeachLearner", Access::kHost},
    {"ResetLearner", Access::kHost},
    {"DescribeHost", Access::kHost},
    {"ReadWordFile", Access::kHost},
    {"CheckSpelling", Access::kHost},
    {"ExportResults", Access::kHost},
    {"MakeQrCode", Access::kHost},
});

std::string PathOf(const MethodDescriptor& method) {
  return absl::StrCat("/", method.service()->full_name(), "/", method.name());
}

absl::flat_hash_map<std::string, Method> ListMethods() {
  const ServiceDescriptor* const host = v1::DescribeHostRequest::descriptor()->file()->service(0);
  absl::flat_hash_map<std::string, Method> methods;
  for (const auto& [service, backend] :
       {std::pair(v1::GuessRequest::descriptor()->file()->service(0), Backend::kChooser),
        std::pair(v1::GetGuessRequest::descriptor()->file()->service(0), Backend::kGuesser),
        std::pair(host, Backend::kHost)}) {
    for (int i = 0; i < service->method_count(); ++i) {
      const MethodDescriptor& offered = *service->method(i);
      Method& method = methods[PathOf(offered)];
      const auto* const opening =
          std::ranges::find(kOpenings, absl::string_view(offered.name()), &Opening::name);
      if (opening == kOpenings.end()) continue;
      // HostService stands in for the other services' methods of the same names.
      const MethodDescriptor* const stand_in = host->FindMethodByName(offered.name());
      method = {.access = opening->access,
                .cost = opening->cost,
                .backend = stand_in != nullptr ? Backend::kHost : backend,
                .backend_path = PathOf(stand_in != nullptr ? *stand_in : offered),
                .descriptor = &offered};
    }
  }
  return methods;
}

}  // namespace

const Method* Method::Find(absl::string_view path) {
  static const auto* const methods = new auto(ListMethods());
  const auto found = methods->find(path);
  return found == methods->end() ? nullptr : &found->second;
}

}  // namespace hangman::gateway
