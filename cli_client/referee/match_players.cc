#include "cli_client/referee/match_players.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::referee {
namespace {

bool IsAbsent(const absl::Status& status) {
  return absl::IsUnavailable(status) || absl::IsDeadlineExceeded(status);
}

absl::Status CheckNamesDiffer(const std::vector<api::Endpoint>& endpoints) {
  std::map<std::string, std::string> players;
  for (const api::Endpoint& endpoint : endpoints) {
    if (players.try_emplace(endpoint.name, endpoint.typed).first->second != endpoint.typed)
      return absl::InvalidArgumentError("two players have the name " + base::Quote(endpoint.name));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Attempt>> ConnectSide(const MatchOptions& options, api::Side side,
                                                 const v1::DictionaryRef& list,
                                                 embedded::Connector& connector) {
  const std::vector<api::Endpoint>& endpoints =
      side == api::Side::kChooser ? options.choosers : options.guessers;
  RETURN_IF_ERROR(CheckNamesDiffer(endpoints));
  std::vector<Attempt> attempts;
  for (const api::Endpoint& endpoint : endpoints) {
    const Attempt& attempt = attempts.emplace_back(
        ConnectedPlayer::Connect(connector, side, endpoint, list, options.jobs));
    if (IsAbsent(attempt.status())) continue;
    if (side == api::Side::kGuesser && !options.guesser_dictionary &&
        (absl::IsNotFound(attempt.status()) || absl::IsFailedPrecondition(attempt.status()))) {
      return absl::Status(
          attempt.status().code(),
          absl::StrCat(attempt.status().message(),
                       "; to let guessers use another list, give --guesser-dictionary"));
    }
    RETURN_IF_ERROR(attempt.status());
    if (side == api::Side::kChooser && options.gives_words() &&
        attempt->honesty != v1::HONESTY_HONEST) {
      return absl::InvalidArgumentError(absl::StrCat(options.all_words ? "--all-words" : "--words",
                                                     " needs an honest chooser, and ",
                                                     base::Quote(endpoint.name), " is not one"));
    }
  }
  if (std::ranges::none_of(attempts, &Attempt::ok)) return attempts.front().status();
  return attempts;
}

}  // namespace

absl::StatusOr<MatchPlayers> MatchPlayers::Connect(const MatchOptions& options,
                                                   const word_files::NamedDictionary& list,
                                                   api::WordLists& lists,
                                                   embedded::Connector& connector) {
  const v1::DictionaryRef ref = rpc::RefTo(list);
  v1::DictionaryRef guessers_list = ref;
  if (options.guesser_dictionary) {
    ASSIGN_OR_RETURN(guessers_list, lists.Resolve(*options.guesser_dictionary));
  } else {
    RETURN_IF_ERROR(connector.CheckSolutionsFor(ref));
  }
  MatchPlayers players;
  ASSIGN_OR_RETURN(players.choosers, ConnectSide(options, api::Side::kChooser, ref, connector));
  ASSIGN_OR_RETURN(players.guessers,
                   ConnectSide(options, api::Side::kGuesser, guessers_list, connector));
  return players;
}

}  // namespace hangman::referee
