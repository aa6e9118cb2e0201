#include "guesser_service/service.h"

#include <string>
#include <utility>

#include "engine/base/status_macros.h"
#include "engine/strategies/registry.h"
#include "guesser_service/guess_requests.h"
#include "guesser_service/review.h"
#include "guesser_service/solving.h"
#include "guesser_service/trainings.h"
#include "hangman/v1/guesser.grpc.pb.h"
#include "runtime/server/handlers.h"
#include "runtime/word_files/bundled.h"

namespace hangman::guesser_service {
namespace {

class GuesserHandlers final : public v1::GuesserService::Service {
 public:
  GuesserHandlers(const word_files::Catalog& catalog, search::SearchPool& pool,
                  LearnerOptions learner, server::GuardOptions guard,
                  std::shared_ptr<solution_files::SolutionCatalog> solutions)
      : catalog_(catalog),
        solutions_(std::move(solutions)),
        pool_(pool),
        guard_(std::move(guard)),
        tables_(catalog, std::move(learner)),
        trainings_(catalog, *solutions_, pool, tables_),
        guesses_(catalog, *solutions_, tables_) {}

  grpc::Status DescribeGuesser(grpc::ServerContext* context,
                               const v1::DescribeGuesserRequest* request,
                               v1::DescribeGuesserResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      for (const strategies::Guesser& guesser : strategies::Guessers()) {
        v1::GuesserStrategy* strategy = response->add_strategies();
        strategy->set_name(std::string(guesser.name));
        strategy->set_summary(std::string(guesser.summary));
        server::WriteParameters(guesser.parameters, strategy->mutable_parameters());
        strategy->set_deterministic(!guesser.uses_seed);
        strategy->set_learns(guesser.learns);
        strategy->set_uses_weights(guesser.uses_weights);
      }
      response->set_reads_boards(true);
      response->set_reviews_games(true);
      response->set_adviser(std::string(strategies::kAdvisingGuesser));
      response->set_advice_dictionary(std::string(word_files::kEnglish));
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

  grpc::Status GetGuess(grpc::ServerContext* context, const v1::GetGuessRequest* request,
                        v1::GetGuessResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      search::SearchBudget budget(pool_, server::WhenCancelled(context));
      return server::Reply(guesses_.GetGuess(*request, budget), response);
    });
  }

  grpc::Status GuessBatch(grpc::ServerContext* context, const v1::GuessBatchRequest* request,
                          v1::GuessBatchResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      search::SearchBudget budget(pool_, server::WhenCancelled(context));
      return server::Reply(guesses_.GuessBatch(*request, budget), response);
    });
  }

  grpc::Status Solve(grpc::ServerContext* context, const v1::SolveRequest* request,
                     grpc::ServerWriter<v1::SolveResponse>* writer) override {
    return guard_.Stream(context, __func__, [&] {
      return SolveRequested(catalog_, *request, pool_, server::WhenCancelled(context),
                            [&](const v1::SolveResponse& solved) { writer->Write(solved); });
    });
  }

  grpc::Status ReviewGame(grpc::ServerContext* context, const v1::ReviewGameRequest* request,
                          v1::ReviewGameResponse* response) override {
    return guard_.Unary(context, __func__, [&] {
      search::SearchBudget budget(pool_, server::WhenCancelled(context));
      return server::Reply(Review(catalog_, *request, budget), response);
    });
  }

  grpc::Status Train(grpc::ServerContext* context, const v1::TrainRequest* request,
                     grpc::ServerWriter<v1::TrainResponse>* writer) override {
    return guard_.Stream(context, __func__, [&] {
      return trainings_.Run(
          *request, *context, [&] { writer->SendInitialMetadata(); },
          [&](const v1::TrainResponse& point) { writer->Write(point); });
    });
  }

  grpc::Status TeachLearner(grpc::ServerContext* context, const v1::TeachLearnerRequest* request,
                            v1::TeachLearnerResponse* response) override {
    return guard_.Unary(context, __func__,
                        [&] { return server::Reply(tables_.Teach(*request), response); });
  }

  grpc::Status DescribeLearner(grpc::ServerContext* context,
                               const v1::DescribeLearnerRequest* request,
                               v1::DescribeLearnerResponse* response) override {
    return guard_.Unary(context, __func__,
                        [&] { return server::Reply(tables_.Describe(request->game()), response); });
  }

  grpc::Status ExportLearner(grpc::ServerContext* context, const v1::ExportLearnerRequest* request,
                             grpc::ServerWriter<v1::ExportLearnerResponse>* writer) override {
    return guard_.Stream(context, __func__, [&] {
      return tables_.Export(request->game(), [&](const auto& part) { return writer->Write(part); });
    });
  }

  grpc::Status ResetLearner(grpc::ServerContext* context, const v1::ResetLearnerRequest* request,
                            v1::ResetLearnerResponse* /*response*/) override {
    return guard_.Unary(context, __func__, [&]() -> absl::Status {
      ASSIGN_OR_RETURN(store::LearntTable* const table, tables_.TableToChange(request->game()));
      return table->Reset();
    });
  }

  grpc::Status GetTicTacToeMove(grpc::ServerContext* context,
                                const v1::GetTicTacToeMoveRequest* request,
                                v1::GetTicTacToeMoveResponse* response) override {
    return guard_.Unary(context, __func__,
                        [&] { return server::Reply(tables_.Move(*request), response); });
  }

 private:
  const word_files::Catalog& catalog_;
  std::shared_ptr<solution_files::SolutionCatalog> solutions_;
  search::SearchPool& pool_;
  server::CallGuard guard_;
  LearnerTables tables_;
  Trainings trainings_;
  GuessRequests guesses_;
};

}  // namespace

std::unique_ptr<grpc::Service> NewGuesserService(
    const word_files::Catalog& catalog, search::SearchPool& pool, LearnerOptions learner,
    server::GuardOptions guard, std::shared_ptr<solution_files::SolutionCatalog> solutions) {
  return std::make_unique<GuesserHandlers>(catalog, pool, std::move(learner), std::move(guard),
                                           std::move(solutions));
}

}  // namespace hangman::guesser_service
