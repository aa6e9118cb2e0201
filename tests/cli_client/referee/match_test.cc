// Whole matches against a real guesser service, part of whose calls a test takes over.
#include "cli_client/referee/match.h"

#include <gmock/gmock.h>

#include <set>

#include "cli_client/referee/schedule.h"
#include "guesser_service/service.h"
#include "tests/support/served.h"

namespace hangman::referee {
namespace {

class UnreliableGuesser final : public v1::GuesserService::Service {
 public:
  grpc::Status DescribeGuesser(grpc::ServerContext* context,
                               const v1::DescribeGuesserRequest* request,
                               v1::DescribeGuesserResponse* response) override {
    grpc::Status status = real().DescribeGuesser(context, request, response);
    for (v1::GuesserStrategy& strategy : *response->mutable_strategies())
      strategy.set_deterministic(false);
    return status;
  }
  grpc::Status GetGuess(grpc::ServerContext* context, const v1::GetGuessRequest* request,
                        v1::GetGuessResponse* response) override {
    seeds.insert(request->seed());
    return real().GetGuess(context, request, response);
  }
  grpc::Status DescribeLearner(grpc::ServerContext* /*context*/,
                               const v1::DescribeLearnerRequest* /*request*/,
                               v1::DescribeLearnerResponse* /*response*/) override {
    return ++descriptions_ == 1 ? grpc::Status::OK : grpc::Status(grpc::INTERNAL, "no table");
  }
  grpc::Status TeachLearner(grpc::ServerContext* /*context*/,
                            const v1::TeachLearnerRequest* /*request*/,
                            v1::TeachLearnerResponse* /*response*/) override {
    return {grpc::DATA_LOSS, "the disk is gone"};
  }

  std::set<uint64_t> seeds;  // It takes no batches, so its calls come one at a time.

 private:
  v1::GuesserService::Service& real() { return static_cast<v1::GuesserService::Service&>(*real_); }

  word_files::Catalog catalog_;
  search::SearchPool pool_;
  std::unique_ptr<grpc::Service> real_ = guesser_service::NewGuesserService(catalog_, pool_);
  int descriptions_ = 0;
};

class WholeMatch : public testing::Test {
 protected:
  MatchResult Play(const std::string& strategy, int games, bool learn = false) {
    const auto warn = [this](absl::string_view warning) { warnings_.emplace_back(warning); };
    api::WordLists lists({}, warn);
    embedded::Connector connector(lists, {});
    return Must(RunMatch(
        {.choosers = {{.name = "random", .embedded = true}},
         .guessers = {{.name = strategy, .strategy = strategy, .address = served_.address()}},
         .games = games,
         .dictionary = "example",
         .seed = 1,
         .learn = learn},
        lists, connector, {.warn = warn, .progress = [](const auto&...) {}}));
  }

  UnreliableGuesser* guesser_ = new UnreliableGuesser();
  Served<api::GuesserClient> served_{std::unique_ptr<grpc::Service>(guesser_)};
  std::vector<std::string> warnings_;
};

TEST_F(WholeMatch, ReportsAnErrorThatFollowsItsLastGame) {
  const PairingTally pairing = Play("learner", 1, /*learn=*/true).pairings.at(0);
  EXPECT_EQ(pairing.total.games, 1);
  EXPECT_EQ(pairing.ended_early, "the disk is gone");
  EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("the disk is gone")));
}

TEST_F(WholeMatch, SaysSoIfItCannotLookAtTheLearnerAgain) {
  Play("learner", 1);
  EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("no table")));
}

TEST_F(WholeMatch, GivesTheGuesserASeedForEachGameThatIsNotTheChoosers) {
  Play("coverage", 5);
  Play("coverage", 5);
  EXPECT_EQ(guesser_->seeds.size(), 5);
  const Schedule schedule = Schedule::Sample(words::Lengths({{.length = 4, .words = 9}}), 5, 1);
  for (int game = 0; game < 5; ++game)
    EXPECT_FALSE(guesser_->seeds.contains(schedule.at(game).seed));
}

}  // namespace

}  // namespace hangman::referee
