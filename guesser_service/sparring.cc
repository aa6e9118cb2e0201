#include "guesser_service/sparring.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/learning/hangman_moves.h"
#include "engine/status_macros.h"
#include "engine/text.h"
#include "runtime/channel.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

// The games of a round move in step, a batch to a call, and none learns from the others. It is
// fixed, since it shapes what a seed learns.
constexpr int kGamesInRound = 100;

constexpr std::chrono::minutes kLongestAnswer(10);

}  // namespace

struct Sparring::Bout {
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
absl::StatusOr<Response> Sparring::Call(grpc::Status (Stub::*method)(grpc::ClientContext*,
                                                                     const Request&, Response*),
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

absl::StatusOr<Sparring> Sparring::Prepare(const v1::TrainRequest& request, const Catalog& catalog,
                                           const std::shared_ptr<grpc::Channel>& chooser,
                                           const grpc::ServerContext& call) {
  if (chooser == nullptr) {
    return absl::FailedPreconditionError(
        "the guesser has no chooser to train against; start it with --chooser HOST:PORT");
  }
  AwaitReconnection(*chooser);
  Sparring sparring;
  ASSIGN_OR_RETURN(sparring.list_, FindDictionary(catalog, request.dictionary()));
  ASSIGN_OR_RETURN(sparring.lengths_, ReadLengths(*sparring.list_, request.lengths()));
  for (const int length : sparring.lengths_) {
    sparring.words_ += sparring.list_->dictionary.words(length).size();
  }
  sparring.misses_ = request.has_misses() ? request.misses() : kDefaultMisses;
  sparring.call_ = &call;
  sparring.chooser_ = v1::ChooserService::NewStub(chooser);
  sparring.empty_batch_.set_strategy(request.chooser());
  sparring.empty_batch_.mutable_dictionary()->set_name(sparring.list_->name);
  sparring.empty_batch_.mutable_dictionary()->set_fingerprint(sparring.list_->fingerprint);
  absl::Status probe = sparring.Call(&Stub::AnswerBatch, sparring.empty_batch_).status();
  if (!probe.ok() && !absl::IsUnimplemented(probe)) return probe;
  sparring.batches_ = probe.ok();
  return sparring;
}

absl::StatusOr<std::vector<LearntGame>> Sparring::Play(const Experience& experience,
                                                       Exploration how, uint64_t seed, int first,
                                                       int most) {
  const Dictionary& dictionary = list_->dictionary;
  std::vector<Bout> bouts;
  for (int number = first; number < first + std::min(most, kGamesInRound); ++number) {
    Random random(Random::At(seed, number));
    const int length = DrawLength(random);
    const uint64_t choosers_seed = random.Next();
    ASSIGN_OR_RETURN(Position opening, Position::Opening(dictionary.alphabet(), length, misses_));
    bouts.push_back({.random = random,
                     .choosers_seed = choosers_seed,
                     .position = std::move(opening),
                     .candidates = Candidates(dictionary.words(length))});
  }
  const size_t together = batches_ ? bouts.size() : 1;
  for (size_t start = 0; start < bouts.size(); start += together) {
    RETURN_IF_ERROR(PlayInStep(std::span(bouts).subspan(start, together), experience, how));
  }
  std::vector<LearntGame> games(bouts.size());
  std::ranges::transform(bouts, games.begin(), [](Bout& bout) {
    return LearnHangman(std::move(bout.guesses), bout.position.outcome());
  });
  return games;
}

int Sparring::DrawLength(Random& random) const {
  int word = random.Below(words_);
  return *std::ranges::find_if(
      lengths_, [&](int length) { return (word -= list_->dictionary.words(length).size()) < 0; });
}

absl::Status Sparring::PlayInStep(std::span<Bout> bouts, const Experience& experience,
                                  Exploration how) const {
  while (true) {
    std::vector<Bout*> playing;
    for (Bout& bout : bouts) {
      if (bout.position.outcome() != Outcome::kPlaying) continue;
      const std::vector<Option> options =
          GuessOptions(list_->fingerprint, bout.position, bout.candidates);
      const Option& option = experience.Explore(options, how, bout.random);
      bout.guess = static_cast<Letter>(option.move);
      bout.guesses.push_back(option.position);
      playing.push_back(&bout);
    }
    if (playing.empty()) return absl::OkStatus();
    RETURN_IF_ERROR(batches_ ? AnswerInBatch(playing) : AnswerSingly(*playing.front()));
  }
}

absl::Status Sparring::AnswerInBatch(std::span<Bout* const> bouts) const {
  v1::AnswerBatchRequest request = empty_batch_;
  for (const Bout* bout : bouts) {
    v1::AnswerBatchRequest::Question& question = *request.add_questions();
    WritePosition(bout->position, question.mutable_position());
    question.set_letter(bout->position.alphabet().Spell(bout->guess));
    question.set_seed(bout->choosers_seed);
  }
  ASSIGN_OR_RETURN(const auto response, Call(&Stub::AnswerBatch, request));
  if (response.answers_size() != request.questions_size()) {
    return absl::FailedPreconditionError("the chooser left answers out of a batch");
  }
  for (int i = 0; Bout * bout : bouts) {
    RETURN_IF_ERROR(bout->TakeAnswer(response.answers(i++).pattern()));
  }
  return absl::OkStatus();
}

absl::Status Sparring::AnswerSingly(Bout& bout) const {
  if (bout.guesses.size() == 1) {
    v1::StartGameRequest start;
    start.set_strategy(empty_batch_.strategy());
    *start.mutable_dictionary() = empty_batch_.dictionary();
    start.set_length(bout.position.length());
    start.set_misses(misses_);
    start.set_seed(bout.choosers_seed);
    ASSIGN_OR_RETURN(const auto started, Call(&Stub::StartGame, start));
    bout.game_id = started.game().id();
  }
  v1::GuessRequest request;
  request.set_game_id(bout.game_id);
  request.set_turn(static_cast<int>(bout.guesses.size()));
  request.set_letter(bout.position.alphabet().Spell(bout.guess));
  ASSIGN_OR_RETURN(const auto response, Call(&Stub::Guess, request));
  return bout.TakeAnswer(response.game().position().pattern());
}

}  // namespace hangman
