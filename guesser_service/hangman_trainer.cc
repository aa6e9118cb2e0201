#include "guesser_service/hangman_trainer.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/learning/hangman_moves.h"
#include "runtime/channel.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

// The games of a round move in step, a batch to a call, and none learns from the others. It is
// fixed, since it shapes what a seed learns.
constexpr int kGamesInRound = 100;

constexpr std::chrono::minutes kLongestAnswer(10);

}  // namespace

struct HangmanTrainer::TrainingGame {
  absl::Status TakeAnswer(const std::string& pattern) {
    const absl::StatusOr<Places> places = position.ReadAnswer(guess, pattern);
    if (places.ok()) {
      position.RecordLetter(guess, *places);
      candidates.Narrow(guess, *places);
      if (!candidates.empty()) return absl::OkStatus();
    }
    return absl::FailedPreconditionError(
        "the chooser gave an answer that no word of the list fits");
  }

  Random random;
  uint64_t choosers_seed;
  Position position;
  Candidates candidates;
  std::vector<std::string> guesses;
  Letter guess = 0;
  std::string game_id;  // With a chooser that takes no batches.
};

template <typename Request, typename Response>
absl::StatusOr<Response> HangmanTrainer::Call(grpc::Status (Stub::*method)(grpc::ClientContext*,
                                                                           const Request&,
                                                                           Response*),
                                              const Request& request) const {
  const auto context = grpc::ClientContext::FromServerContext(*call_);
  context->set_deadline(std::chrono::system_clock::now() + kLongestAnswer);
  Response response;
  const absl::Status status = FromGrpc((*chooser_.*method)(context.get(), request, &response));
  if (status.ok()) return response;
  // The caller's own token was good, so it must not be told to mend that.
  return absl::Status(
      absl::IsUnauthenticated(status) ? absl::StatusCode::kFailedPrecondition : status.code(),
      absl::StrCat("the chooser to train against: ", status.message()));
}

absl::StatusOr<HangmanTrainer> HangmanTrainer::Prepare(
    const v1::TrainRequest& request, const Catalog& catalog,
    const std::shared_ptr<grpc::Channel>& chooser, const grpc::ServerContext& call) {
  if (chooser == nullptr) {
    return absl::FailedPreconditionError(
        "the guesser has no chooser to train against; start it with --chooser HOST:PORT");
  }
  AwaitReconnection(*chooser);
  HangmanTrainer trainer;
  ASSIGN_OR_RETURN(trainer.list_, FindDictionary(catalog, request.dictionary()));
  ASSIGN_OR_RETURN(trainer.lengths_, ReadLengths(*trainer.list_, request.lengths()));
  for (const int length : trainer.lengths_) {
    trainer.words_ += trainer.list_->dictionary.words(length).size();
  }
  trainer.misses_ = request.has_misses() ? request.misses() : kDefaultMisses;
  trainer.call_ = &call;
  trainer.chooser_ = v1::ChooserService::NewStub(chooser);
  trainer.empty_batch_.set_strategy(request.chooser());
  trainer.empty_batch_.mutable_dictionary()->set_name(trainer.list_->name);
  trainer.empty_batch_.mutable_dictionary()->set_fingerprint(trainer.list_->fingerprint);
  absl::Status probe = trainer.Call(&Stub::AnswerBatch, trainer.empty_batch_).status();
  if (!probe.ok() && !absl::IsUnimplemented(probe)) return probe;
  trainer.batches_ = probe.ok();
  return trainer;
}

absl::StatusOr<std::vector<GameCredits>> HangmanTrainer::Play(const OutcomeTable& outcomes,
                                                              Exploration how, uint64_t seed,
                                                              int first, int most) {
  const Dictionary& dictionary = list_->dictionary;
  std::vector<TrainingGame> games;
  for (int number = first; number < first + std::min(most, kGamesInRound); ++number) {
    Random random(Random::At(seed, number));
    const int length = DrawLength(random);
    const uint64_t choosers_seed = random.Next();
    ASSIGN_OR_RETURN(Position opening, Position::Opening(dictionary.alphabet(), length, misses_));
    games.push_back({.random = random,
                     .choosers_seed = choosers_seed,
                     .position = std::move(opening),
                     .candidates = Candidates(dictionary.words(length))});
  }
  const size_t together = batches_ ? games.size() : 1;
  for (size_t start = 0; start < games.size(); start += together) {
    RETURN_IF_ERROR(PlayInStep(std::span(games).subspan(start, together), outcomes, how));
  }
  std::vector<GameCredits> credits(games.size());
  std::ranges::transform(games, credits.begin(), [](TrainingGame& game) {
    return LearnHangman(std::move(game.guesses), game.position.outcome());
  });
  return credits;
}

int HangmanTrainer::DrawLength(Random& random) const {
  int word = random.Below(words_);
  return *std::ranges::find_if(
      lengths_, [&](int length) { return (word -= list_->dictionary.words(length).size()) < 0; });
}

absl::Status HangmanTrainer::PlayInStep(std::span<TrainingGame> games, const OutcomeTable& outcomes,
                                        Exploration how) const {
  while (true) {
    std::vector<TrainingGame*> playing;
    for (TrainingGame& game : games) {
      if (game.position.outcome() != Outcome::kPlaying) continue;
      const std::vector<Option> options =
          GuessOptions(list_->fingerprint, game.position, game.candidates);
      const Option& option = outcomes.Explore(options, how, game.random);
      game.guess = static_cast<Letter>(option.move);
      game.guesses.push_back(option.position);
      playing.push_back(&game);
    }
    if (playing.empty()) return absl::OkStatus();
    RETURN_IF_ERROR(batches_ ? AnswerInBatch(playing) : AnswerSingly(*playing.front()));
  }
}

absl::Status HangmanTrainer::AnswerInBatch(std::span<TrainingGame* const> games) const {
  v1::AnswerBatchRequest request = empty_batch_;
  for (const TrainingGame* game : games) {
    v1::AnswerBatchRequest::Question& question = *request.add_questions();
    WritePosition(game->position, question.mutable_position());
    question.set_letter(game->position.alphabet().Spell(game->guess));
    question.set_seed(game->choosers_seed);
  }
  ASSIGN_OR_RETURN(const auto response, Call(&Stub::AnswerBatch, request));
  if (response.answers_size() != request.questions_size()) {
    return absl::FailedPreconditionError("the chooser left answers out of a batch");
  }
  for (int i = 0; TrainingGame * game : games) {
    RETURN_IF_ERROR(game->TakeAnswer(response.answers(i++).pattern()));
  }
  return absl::OkStatus();
}

absl::Status HangmanTrainer::AnswerSingly(TrainingGame& game) const {
  if (game.guesses.size() == 1) {
    v1::StartGameRequest start;
    start.set_strategy(empty_batch_.strategy());
    *start.mutable_dictionary() = empty_batch_.dictionary();
    start.set_length(game.position.length());
    start.set_misses(misses_);
    start.set_seed(game.choosers_seed);
    ASSIGN_OR_RETURN(const auto started, Call(&Stub::StartGame, start));
    game.game_id = started.game().id();
  }
  v1::GuessRequest request;
  request.set_game_id(game.game_id);
  request.set_turn(static_cast<int>(game.guesses.size()));
  request.set_letter(game.position.alphabet().Spell(game.guess));
  ASSIGN_OR_RETURN(const auto response, Call(&Stub::Guess, request));
  return game.TakeAnswer(response.game().position().pattern());
}

}  // namespace hangman
