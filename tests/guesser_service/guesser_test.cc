#include <gmock/gmock.h>
#include <grpcpp/generic/generic_stub.h>

#include "guesser_service/service.h"
#include "tests/support/messages.h"
#include "tests/support/process.h"
#include "tests/support/served.h"

namespace hangman::guesser_service {
namespace {

class GuesserApi : public testing::Test {
 protected:
  absl::StatusOr<v1::GetGuessResponse> Ask(const std::string& strategy,
                                           const std::string& position) {
    return guesser_.Call(&api::GuesserStub::GetGuess,
                         Parsed<v1::GetGuessRequest>(absl::StrCat(
                             "strategy: '", strategy, "' dictionary { name: 'example' } position {",
                             position, "}")));
  }

  word_files::Catalog catalog_;
  search::SearchPool pool_{{.threads = 1}};
  Served<api::GuesserClient> guesser_{NewGuesserService(catalog_, pool_)};
};

TEST_F(GuesserApi, RanksEveryUnguessedLetter) {
  const auto guess = Must(Ask("frequency", "pattern: '----' guessed: 'e' misses_left: 3"));
  EXPECT_EQ(guess.letter(), "o");
  EXPECT_EQ(guess.candidates(), 3);
  EXPECT_FALSE(guess.proven());
  ASSERT_EQ(guess.letters_size(), 25);
  const auto facts_of = [&](int rank) {
    const auto& letter = guess.letters(rank);
    return std::tuple(letter.letter(), letter.words(), letter.score(), letter.chance());
  };
  EXPECT_THAT(facts_of(0), testing::FieldsAre("o", 2, 4, testing::DoubleEq(2.0 / 3)));
  EXPECT_THAT(facts_of(1), testing::FieldsAre("l", 2, 3, testing::DoubleEq(2.0 / 3)));
}

TEST_F(GuesserApi, LeavesOutWordsThatWereGuessedWhole) {
  const auto guess = Must(Ask("coverage", "pattern: '-oo-' wrong_words: 'cool' misses_left: 3"));
  EXPECT_EQ(guess.candidates(), 1);
  EXPECT_EQ(guess.letter(), "d");
}

TEST_F(GuesserApi, RefusesPositionsWithoutAMove) {
  const auto invalid = [](const char* text) { return FailsWith(Code::kInvalidArgument, text); };
  EXPECT_THAT(Ask("psychic", "pattern: '-' misses_left: 1"), invalid("guessers: frequency, "));
  EXPECT_THAT(Ask("frequency", "pattern: '-*' misses_left: 1"), invalid("bad pattern"));
  EXPECT_THAT(Ask("frequency", "pattern: '--'"), invalid("1 or more"));
  EXPECT_THAT(Ask("frequency", "pattern: 'cool' misses_left: 1"), invalid("no hidden letter"));
  EXPECT_THAT(Ask("frequency", "pattern: '-' guessed: 'abcdefghijklmnopqrstuvwxyz' misses_left: 1"),
              invalid("every letter"));
}

TEST_F(GuesserApi, ABatchKeepsItsOrderWhenPositionsRepeat) {
  const auto response =
      Must(guesser_.Call(&api::GuesserStub::GuessBatch, Parsed<v1::GuessBatchRequest>(R"(
      strategy: 'frequency' dictionary { name: 'example' }
      positions { pattern: '----' misses_left: 6 }
      positions { pattern: '----' guessed: 'e' misses_left: 5 }
      positions { pattern: '----' misses_left: 6 })")));
  std::string letters;
  for (const auto& guess : response.guesses()) letters += guess.letter();
  EXPECT_EQ(letters, "eoe");
}

TEST_F(GuesserApi, ServesCheapCallsBesideAWaitingSearchAndDropsThatWhenCancelled) {
  ASSERT_TRUE(pool_.cores.TryTake(1));  // As a heavy search would.
  grpc::ClientContext context;
  const auto stub = v1::GuesserService::NewStub(rpc::OpenChannel(guesser_.address()));
  const auto solving =
      stub->Solve(&context, Parsed<v1::SolveRequest>("dictionary { name: 'common' } lengths: 7"));
  WaitUntil("the search waits", [&] { return pool_.cores.waiting() == 1; });
  EXPECT_TRUE(Must(Ask("perfect", "pattern: '----' misses_left: 6")).proven());

  context.TryCancel();
  EXPECT_EQ(solving->Finish().error_code(), grpc::CANCELLED);
  WaitUntil("the search is gone", [&] { return pool_.cores.waiting() == 0; });
}

TEST_F(GuesserApi, RefusesToReviewAnImpossibleGame) {
  const auto review = [&](const std::string& moves) {
    return guesser_.Call(&api::GuesserStub::ReviewGame,
                         Parsed<v1::ReviewGameRequest>(
                             "dictionary { name: 'example' } length: 4 misses: 1 " + moves));
  };
  EXPECT_THAT(review("moves { letter: 'e' places: 64 }"),
              FailsWith(Code::kInvalidArgument, "move 1: place 64"));
  EXPECT_THAT(review("moves { letter: 'e' } moves { letter: 'o' }"),
              FailsWith(Code::kInvalidArgument, "move 2: the game is over"));
  EXPECT_FALSE(Must(review("moves { letter: 'z' places: 0 }")).steps(1).has_winning());
}

TEST_F(GuesserApi, ListsItsServicesByReflection) {
  // ServerReflectionRequest with field 7, list_services, set to "".
  const grpc::Slice bytes(std::string("\x3a\x00", 2));
  grpc::ClientContext context;
  grpc::CompletionQueue queue;
  const auto call = grpc::GenericStub(rpc::OpenChannel(guesser_.address()))
                        .PrepareUnaryCall(&context,
                                          "/grpc.reflection.v1alpha.ServerReflection/"
                                          "ServerReflectionInfo",
                                          grpc::ByteBuffer(&bytes, 1), &queue);
  grpc::ByteBuffer reply;
  grpc::Status status;
  void* tag = nullptr;
  bool ok = false;
  call->StartCall();
  call->Finish(&reply, &status, &reply);
  ASSERT_TRUE(queue.Next(&tag, &ok) && status.ok()) << status.error_message();

  grpc::Slice listing;
  ASSERT_TRUE(reply.DumpToSingleSlice(&listing).ok());
  EXPECT_THAT(std::string(listing.begin(), listing.end()),
              testing::AllOf(testing::HasSubstr("hangman.v1.GuesserService"),
                             testing::HasSubstr("grpc.health.v1.Health")));
}

}  // namespace
}  // namespace hangman::guesser_service
