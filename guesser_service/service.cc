#include "guesser_service/service.h"

#include <string>

#include "engine/guessers/guesser.h"
#include "guesser_service/guessing.h"
#include "hangman/v1/guesser.grpc.pb.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

class GuesserHandlers final : public v1::GuesserService::Service {
 public:
  explicit GuesserHandlers(const Catalog& catalog) : catalog_(catalog) {}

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

  grpc::Status GetGuess(grpc::ServerContext* /*context*/, const v1::GetGuessRequest* request,
                        v1::GetGuessResponse* response) override {
    return Reply(GuessOnce(catalog_, *request), response);
  }

  grpc::Status GuessBatch(grpc::ServerContext* /*context*/, const v1::GuessBatchRequest* request,
                          v1::GuessBatchResponse* response) override {
    return Reply(GuessMany(catalog_, *request), response);
  }

 private:
  const Catalog& catalog_;
};

}  // namespace

std::unique_ptr<grpc::Service> NewGuesserService(const Catalog& catalog) {
  return std::make_unique<GuesserHandlers>(catalog);
}

}  // namespace hangman
