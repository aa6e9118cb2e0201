#include "cli_client/embedded/stand_ins.h"

#include "absl/time/clock.h"
#include "chooser_service/challenge_totals.h"
#include "guesser_service/board_hint.h"
#include "guesser_service/guess_response.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/game_message.h"

namespace hangman::embedded {

absl::StatusOr<api::RemoteGame> StartGame(const api::ChooserClient& chooser,
                                          const v1::DescribeChooserResponse& offer,
                                          v1::StartGameRequest request) {
  if (!offer.draws_lengths() && rpc::NeedsDeal(request))
    RETURN_IF_ERROR(rpc::FillInDeal(offer.dictionaries(0), absl::Now(), request));
  return api::RemoteGame::Start(chooser, request);
}

absl::StatusOr<v1::GetGuessResponse> GuessOnBoard(const api::GuesserClient& guesser,
                                                  const v1::DescribeGuesserResponse& offer,
                                                  const v1::GetGuessRequest& request) {
  const auto ask = [&](const v1::GetGuessRequest& asked) {
    return guesser.Call(&api::GuesserStub::GetGuess, asked, api::kLongCall);
  };
  if (offer.reads_boards()) return ask(request);
  ASSIGN_OR_RETURN(const words::Alphabet alphabet, rpc::AlphabetOf(offer.dictionaries(0)));
  ASSIGN_OR_RETURN(v1::GetGuessResponse hint,
                   guesser_service::GuessOnBoard(alphabet, request, ask));
  guesser_service::WithholdOffensive(request, hint);
  return hint;
}

absl::StatusOr<v1::GetChallengeResultsResponse> ChallengeResults(const api::ChooserClient& chooser,
                                                                 const std::string& key) {
  v1::GetChallengeResultsRequest request;
  request.set_key(key);
  ASSIGN_OR_RETURN(auto results,
                   chooser.Call(&api::ChooserStub::GetChallengeResults, request, api::kLongCall));
  if (results.hardest().empty()) chooser_service::AddTotals(results);
  return results;
}

}  // namespace hangman::embedded
