#include "guesser_service/hangman_trainer.h"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/learning/hangman_moves.h"
#include "engine/learning/replay.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/games_in_step.h"
#include "runtime/rpc/outages.h"
#include "runtime/rpc/status.h"

namespace hangman::guesser_service {
namespace {

// The games of a round are played side by side, so none learns from the others. What a seed learns
// therefore depends on this number, and it must not change.
constexpr int kGamesInRound = 100;

constexpr std::chrono::minutes kLongestAnswer(10);

// False too if the chooser does not say.
bool PicksByChance(const std::shared_ptr<grpc::Channel>& chooser, absl::string_view strategy,
                   const v1::DictionaryRef& list, const grpc::ServerContext& call) {
  const auto context = grpc::ClientContext::FromServerContext(call);
  context->set_deadline(std::chrono::system_clock::now() + kLongestAnswer);
  v1::DescribeChooserRequest request;
  *request.mutable_dictionary() = list;
  v1::DescribeChooserResponse offer;
  if (!v1::ChooserService::NewStub(chooser)->DescribeChooser(context.get(), request, &offer).ok())
    return false;
  const absl::string_view name =
      strategy.empty() ? strategies::kDefaultChooser : strategies::BareName(strategy);
  return std::ranges::any_of(offer.strategies(), [&](const v1::ChooserStrategy& offered) {
    return offered.name() == name && !offered.deterministic() &&
           (offered.honesty() == v1::HONESTY_HONEST || offered.honesty() == v1::HONESTY_SECRET);
  });
}

}  // namespace

struct HangmanTrainer::TrainingGame {
  bool over() const { return position.outcome() != rules::Outcome::kPlaying; }

  absl::Status TakeAnswer(const std::string& pattern) {
    const absl::StatusOr<words::Places> places = position.ReadAnswer(guess, pattern);
    if (places.ok()) {
      position.RecordLetter(guess, *places);
      candidates.Narrow(guess, *places);
      if (!candidates.empty()) return absl::OkStatus();
    }
    return absl::FailedPreconditionError(
        "the chooser gave an answer that no word of the list fits");
  }

  base::Random random;
  uint64_t choosers_seed;
  rules::Position position;
  rules::Candidates candidates;
  std::vector<std::string> guesses;
  learning::Credits replayed;
  words::Letter guess = 0;
  std::string game_id;
};

absl::StatusOr<HangmanTrainer> HangmanTrainer::Prepare(
    const v1::TrainRequest& request, const word_files::Catalog& catalog,
    const std::shared_ptr<grpc::Channel>& chooser, const grpc::ServerContext& call) {
  if (chooser == nullptr) {
    return base::Error(base::Reason::kNoChooser, "the guesser has no chooser to train against");
  }
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* list,
                   rpc::FindDictionary(catalog, request.dictionary()));
  ASSIGN_OR_RETURN(const std::vector<int> lengths, rpc::ReadLengths(*list, request.lengths()));
  HangmanTrainer trainer(*list, words::Lengths::Of(list->dictionary, lengths),
                         request.has_misses() ? request.misses() : rules::kDefaultMisses,
                         rpc::ChooserCalls(chooser, request.chooser(), rpc::RefTo(*list)), call);
  ASSIGN_OR_RETURN(trainer.batches_, rpc::TakesBatches(trainer.AskChooser({})));
  trainer.replays_ = PicksByChance(chooser, request.chooser(), rpc::RefTo(*list), call);
  return trainer;
}

absl::StatusOr<std::vector<learning::GameCredits>> HangmanTrainer::Play(
    const learning::OutcomeTable& outcomes, learning::Exploration how, uint64_t seed, int first,
    int most) {
  const words::Dictionary& dictionary = list_->dictionary;
  std::vector<TrainingGame> games;
  for (int number = first; number < first + std::min(most, kGamesInRound); ++number) {
    base::Random random(base::Random::At(seed, number));
    const int length = lengths_.Draw(random);
    const uint64_t choosers_seed = random.Next();
    ASSIGN_OR_RETURN(rules::Position opening,
                     rules::Position::Opening(dictionary.alphabet(), length, misses_));
    games.push_back({.random = random,
                     .choosers_seed = choosers_seed,
                     .position = std::move(opening),
                     .candidates = rules::Candidates(dictionary.words(length))});
  }
  const auto guess = [&](std::span<TrainingGame* const> playing) {
    for (TrainingGame* game : playing) Guess(outcomes, how, *game);
    return absl::OkStatus();
  };
  const auto answer = [&](std::span<TrainingGame* const> playing) { return AskChooser(playing); };
  const size_t together = batches_ ? games.size() : 1;
  for (size_t start = 0; start < games.size(); start += together) {
    RETURN_IF_ERROR(rpc::PlayInStep(std::span(games).subspan(start, together), guess, answer));
  }
  std::vector<learning::GameCredits> credits(games.size());
  std::ranges::transform(games, credits.begin(), [&](TrainingGame& game) {
    learning::GameCredits learnt =
        learning::LearnHangman(std::move(game.guesses), game.position.outcome());
    if (replays_) learnt.credits = std::move(game.replayed);
    return learnt;
  });
  return credits;
}

void HangmanTrainer::Guess(const learning::OutcomeTable& outcomes, learning::Exploration how,
                           TrainingGame& game) {
  const std::vector<learning::Option> options =
      learning::GuessOptions(list_->fingerprint, game.position, game.candidates);
  // A replay tries every option, so the game itself need not explore.
  const bool explores = !replays_ || how == learning::Exploration::kUniform;
  const learning::Option& option =
      explores ? outcomes.Explore(options, how, game.random) : outcomes.Best(options);
  game.guess = static_cast<words::Letter>(option.move);
  game.guesses.push_back(option.position);
  const bool matters = replays_ && game.candidates.size() > game.position.misses_left();
  if (matters && replayed_.size() < learning::kDefaultMaxPositions &&
      replayed_.insert(options.front().position).second) {
    std::ranges::move(learning::ReplayOptions(list_->fingerprint, game.position, game.candidates),
                      std::back_inserter(game.replayed));
  }
}

absl::Status HangmanTrainer::AskChooser(std::span<TrainingGame* const> games) const {
  const auto invoke = [&](auto make_call) -> absl::Status {
    const grpc::Status status = rpc::CallWithRetries(chooser_.channel(), rpc::kRetryTime, [&] {
      const auto context = grpc::ClientContext::FromServerContext(*call_);
      context->set_deadline(std::chrono::system_clock::now() + kLongestAnswer);
      return make_call(context.get());
    });
    return rpc::ExplainOutage(rpc::FromGrpc(status));
  };
  absl::Status answered;
  const auto take = [&](size_t i, const auto& answer) {
    answered.Update(games[i]->TakeAnswer(answer.pattern()));
  };
  std::vector<rpc::ChooserCalls::Question> questions;
  for (TrainingGame* game : games) {
    questions.push_back({game->position, game->guess, game->choosers_seed, "", game->game_id});
  }
  const absl::Status asked = batches_ || questions.empty()
                                 ? chooser_.AskInBatch(questions, invoke, take)
                                 : chooser_.AskSingly(questions.front(), invoke, take);
  if (asked.ok()) return answered;
  const std::string message = absl::StrCat("the chooser to train against: ", asked.message());
  // The caller's own token was good, so it must not be told to mend that.
  return absl::IsUnauthenticated(asked) ? absl::FailedPreconditionError(message)
                                        : base::Reworded(asked, message);
}

}  // namespace hangman::guesser_service
