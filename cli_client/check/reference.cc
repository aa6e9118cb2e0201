#include "cli_client/check/reference.h"

#include "absl/strings/str_cat.h"
#include "cli_client/check/tie_games.h"
#include "cli_client/referee/connected_player.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/words/lengths.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"

namespace hangman::check {
namespace {

// Every other game of a chooser's is a tie, for as long as there are any. The rest are played to
// the end: first one at each length, and then at lengths drawn in proportion to the list's.
std::vector<GameScript> PlanGames(const words::Dictionary& dictionary, api::Side side, int count,
                                  uint64_t seed) {
  base::Random random(seed);
  const std::vector<GameScript> ties = side == api::Side::kChooser
                                           ? FindTieGames(dictionary, count / 2, random)
                                           : std::vector<GameScript>();
  const words::Lengths lengths = words::Lengths::Of(dictionary, dictionary.lengths());
  std::vector<GameScript> games;
  for (size_t number = 0; std::ssize(games) < count; ++number) {
    if (number < ties.size()) games.push_back(ties[number]);
    const int length =
        number < lengths.entries().size() ? lengths.entries()[number].length : lengths.Draw(random);
    games.push_back(RandomScript(dictionary, side, length, dictionary.alphabet().size(), random));
  }
  return games;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Reference>> Reference::Connect(
    embedded::Connector& connector, api::Endpoint endpoint, const word_files::NamedDictionary& list,
    int games, uint64_t seed) {
  std::unique_ptr<Reference> reference(new Reference(endpoint.name, list));
  endpoint.embedded = true;  // Unless it has an address or a command.
  const auto chooser =
      referee::ConnectedPlayer::Connect(connector, api::Side::kChooser, endpoint, rpc::RefTo(list));
  const bool other_side = absl::IsUnimplemented(chooser.status());
  if (!chooser.ok() && !other_side && !absl::IsInvalidArgument(chooser.status()))
    return reference->Fault(chooser.status().message());
  const auto guesser =
      referee::ConnectedPlayer::Connect(connector, api::Side::kGuesser, endpoint, rpc::RefTo(list));
  if (!chooser.ok() && !guesser.ok()) {
    if (other_side) return reference->Fault(guesser.status().message());
    return absl::InvalidArgumentError(
        absl::StrCat(chooser.status().message(), "; and ", guesser.status().message()));
  }
  if (chooser.ok()) {
    reference->chooser_ =
        referee::ClockedPlayer::Probe(chooser->calls(), {}, [](absl::string_view) {});
    reference->games_[static_cast<size_t>(api::Side::kChooser)] =
        PlanGames(list.dictionary, api::Side::kChooser, games, seed);
  }
  if (guesser.ok()) {
    ASSIGN_OR_RETURN(const api::GuesserClient client, connector.ConnectGuesser(endpoint));
    reference->guesser_ = std::make_unique<api::GuesserClient>(client);
    reference->guessers_strategy_ = guesser->strategy;
    reference->games_[static_cast<size_t>(api::Side::kGuesser)] =
        PlanGames(list.dictionary, api::Side::kGuesser, games, seed);
  }
  return reference;
}

absl::StatusOr<std::vector<rules::Position>> Reference::AnswersIn(const GameScript& script) {
  const base::MutexLock lock(mutex_);
  const std::tuple key(script.length, script.seed, script.letters);
  if (const auto known = answers_.find(key); known != answers_.end()) return known->second;
  ASSIGN_OR_RETURN(const std::vector<rules::Position> positions, Play(script));
  return answers_[key] = positions;
}

absl::StatusOr<v1::GetGuessResponse> Reference::GuessAt(const rules::Position& position) {
  const base::MutexLock lock(mutex_);
  if (const auto known = guesses_.find(position); known != guesses_.end()) return known->second;
  ASSIGN_OR_RETURN(const v1::GetGuessResponse guess, Ask(position));
  return guesses_[position] = guess;
}

absl::Status Reference::CheckIsSteadyIn(const FailingGame& game, api::Side side) {
  constexpr int kRepeats = 8;
  constexpr const char* kUnsteady = "it uses chance that no seed fixes";
  if (side == api::Side::kChooser) {
    ASSIGN_OR_RETURN(const std::vector<rules::Position> first, AnswersIn(game.script));
    const base::MutexLock lock(mutex_);
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
      ASSIGN_OR_RETURN(const std::vector<rules::Position> again, Play(game.script));
      if (again != first) return Fault(kUnsteady);
    }
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(const v1::GetGuessResponse first, GuessAt(game.position));
  const base::MutexLock lock(mutex_);
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    ASSIGN_OR_RETURN(const v1::GetGuessResponse again, Ask(game.position));
    if (again.letter() != first.letter()) return Fault(kUnsteady);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<rules::Position>> Reference::Play(const GameScript& script) {
  std::vector<rules::Position> positions;
  const absl::StatusOr<referee::RefereedGame> game =
      PlayScript(list_.dictionary, *chooser_, script,
                 [&](const rules::Position& /*before*/, const referee::RefereedGame& after) {
                   positions.push_back(after.position());
                   return true;
                 });
  if (!game.ok()) return Fault(game.status().message());
  if (game->result().forfeited()) return Fault(referee::DescribeForfeit(game->result()));
  return positions;
}

absl::StatusOr<v1::GetGuessResponse> Reference::Ask(const rules::Position& position) {
  v1::GetGuessRequest request;
  request.set_strategy(guessers_strategy_);
  *request.mutable_dictionary() = rpc::RefTo(list_);
  rpc::WritePosition(position, request.mutable_position());
  absl::StatusOr<v1::GetGuessResponse> guess =
      guesser_->Call(&api::GuesserStub::GetGuess, request, api::kLongCall);
  if (!guess.ok()) return Fault(guess.status().message());
  const absl::StatusOr<words::Letter> letter = position.alphabet().ReadLetter(guess->letter());
  if (!letter.ok() || position.guessed().contains(*letter)) {
    return Fault(absl::StrCat("at ", position.pattern(), " it guessed ",
                              base::Quote(guess->letter()), ", which is illegal"));
  }
  guess->set_letter(position.alphabet().Spell(*letter));
  return guess;
}

absl::Status Reference::Fault(absl::string_view reason) const {
  return absl::FailedPreconditionError(
      absl::StrCat("nobody can be compared with ", base::Quote(name_), ": ", reason));
}

}  // namespace hangman::check
