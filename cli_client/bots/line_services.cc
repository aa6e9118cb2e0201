#include "cli_client/bots/line_services.h"

#include <new>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "cli_client/api/endpoint.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/rules/board.h"
#include "engine/rules/candidates.h"
#include "hangman/v1/chooser.grpc.pb.h"
#include "hangman/v1/guesser.grpc.pb.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/game_message.h"
#include "runtime/rpc/positions.h"
#include "runtime/rpc/status.h"
#include "runtime/system/aborts.h"
#include "runtime/system/entropy.h"

namespace hangman::bots {
namespace {

// What both adapters have.
class LineAdapter {
 protected:
  struct Ready {
    const word_files::NamedDictionary* list;
    Greeting greeting;
  };

  LineAdapter(const word_files::Catalog& catalog, std::shared_ptr<LineBot> bot, std::string role)
      : catalog_(catalog), bot_(std::move(bot)), role_(std::move(role)) {}

  LineBot& bot() { return *bot_; }

  // Runs a handler, one at a time.
  grpc::Status Locked(absl::FunctionRef<absl::Status()> handler) {
    const base::MutexLock lock(mutex_);
    try {
      return rpc::ToGrpc(handler());
    } catch (const std::bad_alloc&) {
      return rpc::ToGrpc(bot_->StopForOwnFault(system::OutOfMemoryError().message()));
    } catch (const std::system_error& error) {
      return rpc::ToGrpc(
          bot_->StopForOwnFault(absl::StrCat("cannot start a thread: ", error.what())));
    }
  }

  absl::StatusOr<Ready> Prepare(const v1::DictionaryRef& ref) {
    ASSIGN_OR_RETURN(const word_files::NamedDictionary* list, rpc::FindDictionary(catalog_, ref));
    ASSIGN_OR_RETURN(const Greeting greeting, bot_->Prepare(*list));
    if (greeting.role != role_) {
      return absl::UnimplementedError(absl::StrCat("it is a ", greeting.role, ", not a ", role_));
    }
    return Ready{.list = list, .greeting = greeting};
  }

  // Returns the one strategy, for the caller to add to.
  template <typename Response>
  auto* Offer(const Ready& ready, Response& response) {
    *response.add_dictionaries() = rpc::InfoOf(*ready.list);
    auto* strategy = response.add_strategies();
    strategy->set_name(std::string(api::kLineStrategy));
    strategy->set_deterministic(ready.greeting.deterministic);
    return strategy;
  }

  base::Mutex mutex_;  // Held through each handler.

 private:
  const word_files::Catalog& catalog_;
  std::shared_ptr<LineBot> bot_;
  std::string role_;
};

class LineGuesser final : public v1::GuesserService::Service, LineAdapter {
 public:
  LineGuesser(const word_files::Catalog& catalog, std::shared_ptr<LineBot> bot)
      : LineAdapter(catalog, std::move(bot), "guesser") {}

  grpc::Status DescribeGuesser(grpc::ServerContext* /*context*/,
                               const v1::DescribeGuesserRequest* request,
                               v1::DescribeGuesserResponse* response) override {
    return Locked([&]() -> absl::Status {
      ASSIGN_OR_RETURN(const Ready ready, Prepare(request->dictionary()));
      Offer(ready, *response);
      return absl::OkStatus();
    });
  }

  grpc::Status GetGuess(grpc::ServerContext* /*context*/, const v1::GetGuessRequest* request,
                        v1::GetGuessResponse* response) override {
    return Locked([&]() -> absl::Status {
      ASSIGN_OR_RETURN(const Ready ready, Prepare(request->dictionary()));
      const words::Dictionary& dictionary = ready.list->dictionary;
      ASSIGN_OR_RETURN(const rules::Position position,
                       rpc::ReadPosition(dictionary.alphabet(), request->position()));
      const std::string guessed = dictionary.alphabet().Spell(position.guessed_in_order());
      ASSIGN_OR_RETURN(
          *response->mutable_letter(),
          bot().Ask(absl::StrCat("guess ", position.pattern(), " ", guessed.empty() ? "-" : guessed,
                                 " ", position.misses_left())));
      if (base::Fold(response->letter()).size() != 1) bot().StopAfterProse();
      response->set_candidates(
          rules::Candidates(dictionary.words(position.length()), position).size());
      return absl::OkStatus();
    });
  }
};

class LineChooser final : public v1::ChooserService::Service, LineAdapter {
 public:
  LineChooser(const word_files::Catalog& catalog, std::shared_ptr<LineBot> bot)
      : LineAdapter(catalog, std::move(bot), "chooser") {}

  grpc::Status DescribeChooser(grpc::ServerContext* /*context*/,
                               const v1::DescribeChooserRequest* request,
                               v1::DescribeChooserResponse* response) override {
    return Locked([&]() -> absl::Status {
      ASSIGN_OR_RETURN(const Ready ready, Prepare(request->dictionary()));
      Offer(ready, *response)
          ->set_honesty(ready.greeting.honest ? v1::HONESTY_HONEST : v1::HONESTY_CHEATS);
      return absl::OkStatus();
    });
  }

  grpc::Status StartGame(grpc::ServerContext* /*context*/, const v1::StartGameRequest* request,
                         v1::StartGameResponse* response) override {
    return Locked([&]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
      return Start(*request, *response->mutable_game());
    });
  }

  grpc::Status Guess(grpc::ServerContext* /*context*/, const v1::GuessRequest* request,
                     v1::GuessResponse* response) override {
    return Locked([&]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
      return Answer(*request, *response->mutable_game());
    });
  }

  grpc::Status Resign(grpc::ServerContext* /*context*/, const v1::ResignRequest* request,
                      v1::ResignResponse* response) override {
    return Locked([&]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
      return GiveUp(request->game_id(), *response->mutable_game());
    });
  }

 private:
  absl::StatusOr<rules::Position*> Current(const std::string& id)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    if (!position_ || id != facts_.id) return absl::NotFoundError("a bot keeps no saved games");
    return &*position_;
  }

  // A failure loses the game along with the process.
  absl::StatusOr<std::string> Ask(const std::string& question)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    absl::StatusOr<std::string> reply = bot().Ask(question);
    if (!reply.ok()) position_.reset();
    return reply;
  }

  void Abandon() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    bot().Stop();
    position_.reset();
  }

  absl::Status Start(const v1::StartGameRequest& request, v1::Game& game)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    ASSIGN_OR_RETURN(const Ready ready, Prepare(request.dictionary()));
    ASSIGN_OR_RETURN(const rpc::GameStart start, rpc::GameStart::Read(request, *ready.list));
    const auto& [opening, given] = start;
    if (!given.letters.empty() && !ready.greeting.honest) {
      return absl::InvalidArgumentError(
          "only an honest chooser can be given its word, and this bot does not say that it is one");
    }
    // 31 bits fit the plain integer of any language.
    const uint64_t seed = (request.has_seed() ? request.seed() : system::SecretSeed()) >> 33;
    ASSIGN_OR_RETURN(const std::string reply,
                     Ask(absl::StrCat("new ", opening.length(), " ", opening.misses_left(), " ",
                                      seed, given.letters.empty() ? "" : " ", given.letters)));
    if (reply != "ok") {
      Abandon();
      return absl::InternalError(absl::StrCat("it answered a new game with ", base::Quote(reply),
                                              ", not \"ok\"", kStrayLineAdvice));
    }
    list_ = ready.list;
    given_ = given;
    facts_ = {.id = system::SecretId(),
              .strategy = std::string(api::kLineStrategy),
              .dictionary = rpc::RefTo(*list_),
              .misses_allowed = opening.misses_left(),
              .label = request.label(),
              .cheated = !ready.greeting.honest};
    return Show(position_.emplace(opening), game);
  }

  absl::Status Answer(const v1::GuessRequest& request, v1::Game& game)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    ASSIGN_OR_RETURN(rules::Position * position, Current(request.game_id()));
    if (request.has_word()) return absl::InvalidArgumentError("this chooser takes letters only");
    ASSIGN_OR_RETURN(const words::Letter letter, position->alphabet().ReadLetter(request.letter()));
    RETURN_IF_ERROR(position->CheckLetter(letter));
    v1::Move& move = *facts_.moves.Add();
    move.set_letter(position->alphabet().Spell(letter));
    ASSIGN_OR_RETURN(const std::string pattern, Ask("guess " + move.letter()));
    const absl::StatusOr<words::Places> places = position->ReadAnswer(letter, pattern);
    if (!places.ok()) {
      game = rpc::WriteGame(facts_, *position);
      game.mutable_position()->set_pattern(pattern);  // For the caller to find fault with.
      Abandon();
      return absl::OkStatus();
    }
    for (const int place : *places) move.add_places(place);
    position->RecordLetter(letter, *places);
    return Show(*position, game);
  }

  absl::Status GiveUp(const std::string& id, v1::Game& game) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    ASSIGN_OR_RETURN(rules::Position * position, Current(id));
    position->RecordResignation();
    facts_.resigned = true;
    return Show(*position, game);
  }

  absl::Status Show(const rules::Position& position, v1::Game& game)
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    facts_.candidates =
        rules::Candidates(list_->dictionary.words(position.length()), position).size();
    if (position.outcome() != rules::Outcome::kPlaying) {
      ASSIGN_OR_RETURN(facts_.word, Ask("word"));
      if (std::ssize(base::Fold(facts_.word)) != position.length()) bot().Stop();
    }
    if (!given_.spelling.empty() && given_.spelling != given_.letters) {
      facts_.shown = rules::ShowBoard(position, given_.spelling);
      if (facts_.word == given_.letters) facts_.spelling = given_.spelling;
    }
    game = rpc::WriteGame(facts_, position);
    return absl::OkStatus();
  }

  const word_files::NamedDictionary* list_ ABSL_GUARDED_BY(mutex_) = nullptr;
  words::Phrase given_ ABSL_GUARDED_BY(mutex_);
  rpc::GameFacts facts_ ABSL_GUARDED_BY(mutex_);
  std::optional<rules::Position> position_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace

std::unique_ptr<grpc::Service> NewLineChooser(const word_files::Catalog& catalog,
                                              std::shared_ptr<LineBot> bot) {
  return std::make_unique<LineChooser>(catalog, std::move(bot));
}

std::unique_ptr<grpc::Service> NewLineGuesser(const word_files::Catalog& catalog,
                                              std::shared_ptr<LineBot> bot) {
  return std::make_unique<LineGuesser>(catalog, std::move(bot));
}

}  // namespace hangman::bots
