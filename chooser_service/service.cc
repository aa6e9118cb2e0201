#include "chooser_service/service.h"

#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "chooser_service/batch.h"
#include "chooser_service/challenges.h"
#include "chooser_service/families.h"
#include "chooser_service/game_record.pb.h"
#include "chooser_service/levels.h"
#include "chooser_service/record_bytes.h"
#include "chooser_service/stored_games.h"
#include "engine/strategies/registry.h"
#include "hangman/v1/chooser.grpc.pb.h"
#include "runtime/server/handlers.h"

namespace hangman::chooser_service {
namespace {

v1::Honesty ToWire(strategies::Honesty honesty) {
  if (honesty == strategies::Honesty::kHonest) return v1::HONESTY_HONEST;
  return honesty == strategies::Honesty::kCheats ? v1::HONESTY_CHEATS : v1::HONESTY_SECRET;
}

v1::ChooserStrategy DescribeStrategy(const strategies::Chooser& chooser) {
  v1::ChooserStrategy strategy;
  strategy.set_name(std::string(chooser.name));
  strategy.set_summary(std::string(chooser.summary));
  strategy.set_difficulty(std::string(chooser.difficulty));
  strategy.set_honesty(ToWire(chooser.honesty));
  server::WriteParameters(chooser.parameters, strategy.mutable_parameters());
  for (const strategies::Parameter& parameter : chooser.parameters) {
    if (parameter.name == "depth") strategy.set_max_depth(parameter.highest);
  }
  strategy.set_deterministic(!chooser.uses_seed());
  strategy.set_uses_weights(chooser.uses_weights);
  strategy.set_easy(chooser.easy);
  return strategy;
}

class ChooserHandlers final : public v1::ChooserService::Service {
 public:
  ChooserHandlers(const word_files::Catalog& catalog, search::SearchPool& pool,
                  const store::Store& store, server::GuardOptions guard,
                  std::shared_ptr<solution_files::SolutionCatalog> solutions)
      : catalog_(catalog),
        solutions_(std::move(solutions)),
        pool_(pool),
        guard_(std::move(guard)),
        games_(catalog, *solutions_, pool, store),
        challenges_(catalog, games_, store) {}

  grpc::Status DescribeChooser(grpc::ServerContext* context,
                               const v1::DescribeChooserRequest* request,
                               v1::DescribeChooserResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      for (const strategies::Chooser& chooser : strategies::Choosers()) {
        *response->add_strategies() = DescribeStrategy(chooser);
      }
      response->set_draws_lengths(true);
      AddLevels(*response);
      return server::DescribeDictionaries(
          catalog_, request->has_dictionary() ? &request->dictionary() : nullptr,
          response->mutable_dictionaries());
    });
  }

  grpc::Status StreamDictionary(grpc::ServerContext* context,
                                const v1::StreamDictionaryRequest* request,
                                grpc::ServerWriter<v1::StreamDictionaryResponse>* writer) override {
    return guard_.Stream(context, __func__,
                         [&] { return server::SendDictionary(catalog_, *request, *writer); });
  }

  grpc::Status StartGame(grpc::ServerContext* context, const v1::StartGameRequest* request,
                         v1::StartGameResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      return server::Reply(games_.Start(*request, server::WhenCancelled(context)),
                           response->mutable_game());
    });
  }

  grpc::Status GetGame(grpc::ServerContext* context, const v1::GetGameRequest* request,
                       v1::GetGameResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      return server::Reply(games_.Get(request->game_id()), response->mutable_game());
    });
  }

  grpc::Status Guess(grpc::ServerContext* context, const v1::GuessRequest* request,
                     v1::GuessResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      return server::Reply(games_.Guess(*request, server::WhenCancelled(context)),
                           response->mutable_game());
    });
  }

  grpc::Status Resign(grpc::ServerContext* context, const v1::ResignRequest* request,
                      v1::ResignResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      return server::Reply(games_.Resign(request->game_id()), response->mutable_game());
    });
  }

  grpc::Status GetClue(grpc::ServerContext* context, const v1::GetClueRequest* request,
                       v1::GetClueResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      return server::Reply(games_.Clue(request->game_id()), response->mutable_game());
    });
  }

  grpc::Status ListFamilies(grpc::ServerContext* context, const v1::ListFamiliesRequest* request,
                            v1::ListFamiliesResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      search::SearchBudget budget(pool_, server::WhenCancelled(context));
      return server::Reply(FamiliesFor(catalog_, *request, budget), response);
    });
  }

  grpc::Status CreateChallenge(grpc::ServerContext* context,
                               const v1::CreateChallengeRequest* request,
                               v1::CreateChallengeResponse* response) override {
    return guard_.Unary(context, __func__,
                        [&] { return server::Reply(challenges_.Create(*request), response); });
  }

  grpc::Status NextChallengeGame(grpc::ServerContext* context,
                                 const v1::NextChallengeGameRequest* request,
                                 v1::NextChallengeGameResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      return server::Reply(challenges_.NextGame(*request, guard_.CallerOf(*context)), response);
    });
  }

  grpc::Status GetChallengeResults(grpc::ServerContext* context,
                                   const v1::GetChallengeResultsRequest* request,
                                   v1::GetChallengeResultsResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      return server::Reply(challenges_.Results(request->key()), response);
    });
  }

  grpc::Status UpdateChallenge(grpc::ServerContext* context,
                               const v1::UpdateChallengeRequest* request,
                               v1::UpdateChallengeResponse* /*response*/) override {
    return guard_.Unary(context, __func__, [&] { return challenges_.Update(*request); });
  }

  grpc::Status DeleteChallenge(grpc::ServerContext* context,
                               const v1::DeleteChallengeRequest* request,
                               v1::DeleteChallengeResponse* /*response*/) override {
    return guard_.Unary(context, __func__, [&] { return challenges_.Delete(request->key()); });
  }

  grpc::Status AnswerBatch(grpc::ServerContext* context, const v1::AnswerBatchRequest* request,
                           v1::AnswerBatchResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      search::SearchBudget budget(pool_, server::WhenCancelled(context));

      return server::Reply(AnswerQuestions(catalog_, *solutions_, *request, budget), response);
    });
  }

 private:
  const word_files::Catalog& catalog_;
  std::shared_ptr<solution_files::SolutionCatalog> solutions_;
  search::SearchPool& pool_;
  server::CallGuard guard_;
  StoredGames games_;
  Challenges challenges_;
};

}  // namespace

std::unique_ptr<grpc::Service> NewChooserService(
    const word_files::Catalog& catalog, search::SearchPool& pool, const store::Store& store,
    server::GuardOptions guard, std::shared_ptr<solution_files::SolutionCatalog> solutions) {
  return std::make_unique<ChooserHandlers>(catalog, pool, store, std::move(guard),
                                           std::move(solutions));
}

bool IsDamaged(const std::string& id, const std::string& record) {
  return absl::IsDataLoss(
      absl::StartsWith(id, store::kChallengePrefix)
          ? RecordFrom<storage::ChallengeRecord>(id, record, "challenge").status()
          : RecordFrom<storage::GameRecord>(id, record, "game").status());
}

}  // namespace hangman::chooser_service
