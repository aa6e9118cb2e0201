#include "guesser_service/service.h"

#include <string>

#include "engine/guessers/guesser.h"
#include "guesser_service/guessing.h"
#include "guesser_service/solving.h"
#include "hangman/v1/guesser.grpc.pb.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

class GuesserHandlers final : public v1::GuesserService::Service {
 public:
  GuesserHandlers(const Catalog& catalog, Workspace& workspace)
      : catalog_(catalog), workspace_(workspace) {}

  grpc::Status DescribeGuesser(grpc::ServerContext* /*context*/,
                               const v1::DescribeGuesserRequest* request,
                               v1::DescribeGuesserResponse* response) override {
    for (const Guesser* guesser : Guessers()) {
      v1::GuesserStrategy* strategy = response->add_strategies();
      strategy->set_name(std::string(guesser->name));
      strategy->set_summary(std::string(guesser->summary));
      strategy->set_deterministic(true);  // A strategy is given no seed.
    }
    return ToGrpc(DescribeDictionaries(catalog_,
                                       request->has_dictionary() ? &request->dictionary() : nullptr,
                                       response->mutable_dictionaries()));
  }

  grpc::Status StreamDictionary(grpc::ServerContext* /*context*/,
                                const v1::StreamDictionaryRequest* request,
                                grpc::ServerWriter<v1::StreamDictionaryResponse>* writer) override {
    return ToGrpc(SendDictionary(catalog_, *request, *writer));
  }

  grpc::Status GetGuess(grpc::ServerContext* context, const v1::GetGuessRequest* request,
                        v1::GetGuessResponse* response) override {
    Effort effort(workspace_, WhenCancelled(context));
    return Reply(GuessOnce(catalog_, *request, effort), response);
  }

  grpc::Status GuessBatch(grpc::ServerContext* context, const v1::GuessBatchRequest* request,
                          v1::GuessBatchResponse* response) override {
    Effort effort(workspace_, WhenCancelled(context));
    return Reply(GuessMany(catalog_, *request, effort), response);
  }

  grpc::Status Solve(grpc::ServerContext* context, const v1::SolveRequest* request,
                     grpc::ServerWriter<v1::SolveResponse>* writer) override {
    return ToGrpc(SolveRequested(catalog_, *request, workspace_, WhenCancelled(context),
                                 [&](const v1::SolveResponse& solved) { writer->Write(solved); }));
  }

  grpc::Status ReviewGame(grpc::ServerContext* context, const v1::ReviewGameRequest* request,
                          v1::ReviewGameResponse* response) override {
    Effort effort(workspace_, WhenCancelled(context));
    return Reply(ReviewMoves(catalog_, *request, effort), response);
  }

 private:
  const Catalog& catalog_;
  Workspace& workspace_;
};

}  // namespace

std::unique_ptr<grpc::Service> NewGuesserService(const Catalog& catalog, Workspace& workspace) {
  return std::make_unique<GuesserHandlers>(catalog, workspace);
}

}  // namespace hangman
