#include <gmock/gmock.h>

#include <atomic>
#include <set>
#include <thread>

#include "chooser_service/service.h"
#include "cli_client/api/descriptions.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/store/sqlite.h"
#include "runtime/store/store.h"
#include "tests/support/messages.h"
#include "tests/support/scratch.h"
#include "tests/support/served.h"
#include "tests/support/words.h"

namespace hangman::chooser_service {
namespace {

using testing::ElementsAre;

class ChooserApi : public testing::Test {
 protected:
  ChooserApi() { Restart(); }

  void Restart() {
    chooser_.reset();
    chooser_ = std::make_unique<Served<api::ChooserClient>>(NewChooserService(
        catalog_, pool_, Must(store::OpenStore("sqlite:" + scratch_.Path("games.sqlite")))));
  }

  template <typename Method, typename Request>
  absl::StatusOr<v1::Game> GameFrom(Method method, const Request& request) {
    ASSIGN_OR_RETURN(const auto response, chooser_->Call(method, request));
    return response.game();
  }

  absl::StatusOr<v1::Game> Start(const std::string& fields, const std::string& list = "example") {
    auto request = Parsed<v1::StartGameRequest>(fields);
    request.mutable_dictionary()->set_name(list);
    return GameFrom(&api::ChooserStub::StartGame, request);
  }

  std::string StartEvil() { return Must(Start("strategy: 'evil' length: 4")).id(); }

  absl::StatusOr<v1::Game> Guess(const std::string& id, const std::string& fields) {
    return GameFrom(&api::ChooserStub::Guess,
                    Parsed<v1::GuessRequest>("game_id: '" + id + "' " + fields));
  }

  absl::StatusOr<v1::Game> Get(const std::string& id) {
    return GameFrom(&api::ChooserStub::GetGame,
                    Parsed<v1::GetGameRequest>("game_id: '" + id + "'"));
  }

  absl::StatusOr<v1::Game> Resign(const std::string& id) {
    return GameFrom(&api::ChooserStub::Resign, Parsed<v1::ResignRequest>("game_id: '" + id + "'"));
  }

  Scratch scratch_;
  word_files::Catalog catalog_;
  search::SearchPool pool_;
  std::unique_ptr<Served<api::ChooserClient>> chooser_;
};

TEST_F(ChooserApi, DescribesItsStrategiesAndLists) {
  const auto offer =
      Must(chooser_->Call(&api::ChooserStub::DescribeChooser, v1::DescribeChooserRequest()));
  EXPECT_EQ(Must(api::FindOffered(offer, "random")).honesty(), v1::HONESTY_HONEST);
  EXPECT_FALSE(Must(api::FindOffered(offer, "random")).deterministic());
  EXPECT_TRUE(Must(api::FindOffered(offer, "evil")).deterministic());
  ASSERT_EQ(offer.dictionaries_size(), 5);
  const v1::DictionaryInfo& example = offer.dictionaries(3);
  EXPECT_EQ(example.words(), 9);
  EXPECT_THAT(rpc::LengthsOf(example), ElementsAre(4));
  // From `sha256sum data/example.txt`.
  EXPECT_EQ(example.fingerprint(),
            "9872f8985e8f6b0170bc57690ab1f2fcc1d9be4bce3a42578e60c0e328fe83a4");
}

TEST_F(ChooserApi, StreamsEveryWordOfAList) {
  Words words;
  Must(chooser_->client().Stream(
      &api::ChooserStub::StreamDictionary,
      Parsed<v1::StreamDictionaryRequest>("dictionary { name: 'common' }"), api::kLongCall,
      [&](const v1::StreamDictionaryResponse& part) {
        EXPECT_EQ(part.has_dictionary(), words.empty());
        words.insert(words.end(), part.words().begin(), part.words().end());
      }));
  std::ranges::sort(words);
  EXPECT_EQ(words, WordsIn(BundledList("common")));
}

TEST_F(ChooserApi, SendsNothingThatTellsTwoWordsApartBeforeTheEnd) {
  std::set<std::string> ids;
  std::set<std::string> views;
  for (const char* word : {"cool", "good"}) {
    const std::string id = Must(Start(absl::StrCat("word: '", word, "'"))).id();
    EXPECT_THAT(id, testing::MatchesRegex("[0-9a-f]{32}"));
    ids.insert(id);
    v1::Game game = Must(Guess(id, "turn: 1 letter: 'o'"));
    game.clear_id();
    game.clear_commitment();  // Its salt, which would show among the rest, is still secret.
    views.insert(game.DebugString());
    EXPECT_EQ(Must(Resign(id)).word(), word);
  }
  EXPECT_EQ(ids.size(), 2);
  EXPECT_EQ(views.size(), 1);
}

TEST_F(ChooserApi, MysteryLooksTheSameWhicheverItIs) {
  std::set<std::string> views;
  std::set<std::string> kinds;
  for (int seed = 0; seed < 10; ++seed) {
    const std::string id =
        Must(Start(absl::StrCat("strategy: 'mystery' length: 4 seed: ", seed))).id();
    v1::Game game = Must(Guess(id, "turn: 1 letter: 'z'"));
    game.clear_id();
    views.insert(game.DebugString());
    kinds.insert(Must(Resign(id)).played_as());
  }
  EXPECT_EQ(views.size(), 1);
  EXPECT_THAT(kinds, ElementsAre("evil", "random"));
}

TEST_F(ChooserApi, RefusesBadSettingsWithTheValidChoices) {
  const auto invalid = [](const char* text) { return FailsWith(Code::kInvalidArgument, text); };
  EXPECT_THAT(Start("length: 5"), invalid("no words of 5 letters in \"example\"; lengths: 4"));
  EXPECT_THAT(Start("length: -3"), invalid("lengths: 4"));
  EXPECT_THAT(Start("length: 65"), invalid("lengths: 4"));
  EXPECT_THAT(Start("length: 4 misses: 0"), invalid("1 or more"));
  EXPECT_THAT(Start("length: 4 strategy: 'kind'"), invalid("choosers: random, "));
  EXPECT_THAT(Start("word: 'cool' strategy: 'evil'"), invalid("honest"));
  EXPECT_THAT(Start("word: 'cool' length: 5"), invalid("does not fit"));
  EXPECT_THAT(
      Start("length: 4", BundledList("example")),
      FailsWith(Code::kNotFound, "dictionaries: common, english, everyday, example, scrabble"));
}

TEST_F(ChooserApi, ARefusedMoveChangesNothing) {
  const std::string id = StartEvil();
  const v1::Game before = Must(Guess(id, "turn: 1 letter: 'e'"));
  EXPECT_THAT(Guess(id, "turn: 2 letter: 'E'"), FailsWith(Code::kAlreadyExists, "already"));
  EXPECT_THAT(Guess(id, "turn: 2 letter: 'ab'"), FailsWith(Code::kInvalidArgument, "single"));
  EXPECT_THAT(Guess(id, "turn: 2 letter: 'é'"), FailsWith(Code::kInvalidArgument, "alphabet"));
  EXPECT_THAT(Guess(id, "turn: 2"), FailsWith(Code::kInvalidArgument, "single"));
  EXPECT_THAT(Guess(id, "turn: 2 word: 'else'"), FailsWith(Code::kInvalidArgument, "not fit"));
  EXPECT_THAT(Guess(id, "letter: 'a'"), FailsWith(Code::kInvalidArgument, "turn"));
  EXPECT_THAT(Guess(id, "turn: 1 letter: 'a'"), FailsWith(Code::kAborted, "at turn 2"));
  EXPECT_THAT(Guess(id, "turn: 3 letter: 'a'"), FailsWith(Code::kAborted, "at turn 2"));
  EXPECT_THAT(Guess("nonesuch", "turn: 1 letter: 'a'"), FailsWith(Code::kNotFound, "no game"));
  EXPECT_EQ(Must(Get(id)).DebugString(), before.DebugString());
}

TEST_F(ChooserApi, ARetryGetsItsFirstAnswerEvenAfterTheEnd) {
  const std::string id = StartEvil();
  const std::string first = Must(Guess(id, "turn: 1 letter: 'e'")).DebugString();
  EXPECT_EQ(Must(Guess(id, "turn: 1 letter: 'E'")).DebugString(), first);
  Must(Guess(id, "turn: 2 word: 'ally'"));
  const v1::Game resigned = Must(Resign(id));
  EXPECT_EQ(resigned.position().misses_left(), 4);
  EXPECT_EQ(Must(Guess(id, "turn: 1 letter: 'e'")).DebugString(), first);
  EXPECT_EQ(Must(Resign(id)).DebugString(), resigned.DebugString());
  EXPECT_THAT(Guess(id, "turn: 3 letter: 'o'"), FailsWith(Code::kFailedPrecondition, "over"));
}

TEST_F(ChooserApi, OneOfManyRacingMovesTakesTheTurn) {
  const std::string id = StartEvil();
  std::atomic<int> accepted = 0;
  std::vector<std::jthread> threads;
  for (const char* letter : {"j", "k", "m", "n", "q", "z"}) {
    threads.emplace_back([&, letter] {
      const auto game = Guess(id, absl::StrCat("turn: 1 letter: '", letter, "'"));
      EXPECT_TRUE(game.ok() || absl::IsAborted(game.status())) << game.status();
      if (game.ok()) ++accepted;
    });
  }
  threads.clear();
  EXPECT_EQ(accepted, 1);
  EXPECT_EQ(Must(Get(id)).position().misses_left(), 5);
}

TEST_F(ChooserApi, AGameKeepsToItsOwnWordList) {
  const auto use = [&](const char* name, const char* words) {
    catalog_.Add(Must(word_files::LoadDictionary(name, scratch_.Write("list.txt", words))));
  };
  use("pets", "cat\ndog\n");
  const std::string id = Must(Start("length: 3", "pets")).id();
  use("pets", "cat\nrat\n");
  EXPECT_THAT(Get(id), FailsWith(Code::kFailedPrecondition, "\"pets\", has changed"));
  use("renamed", "DOG\nCAT\n");
  EXPECT_EQ(Must(Get(id)).candidates(), 2);
}

TEST_F(ChooserApi, ADamagedRecordIsReportedAsSuch) {
  const std::string id = StartEvil();
  Must(Must(store::Sqlite::Open(scratch_.Path("games.sqlite")))
           .Run("UPDATE games SET record = x'ff00'"));
  EXPECT_THAT(Get(id), FailsWith(Code::kDataLoss, "damaged"));
}

TEST_F(ChooserApi, AGameTakesOnlySoManyWrongWords) {
  const std::string id = Must(Start("word: 'zzzz' misses: 1000")).id();
  const auto guess = [&](int turn) {
    const std::string word = {'a', 'a', static_cast<char>('a' + (turn / 26)),
                              static_cast<char>('a' + (turn % 26))};
    return Guess(id, absl::StrCat("turn: ", turn, " word: '", word, "'"));
  };
  for (int turn = 1; turn <= 400; ++turn) Must(guess(turn));
  EXPECT_THAT(guess(401), FailsWith(Code::kInvalidArgument, "at most 400 wrong words"));
  EXPECT_EQ(Must(Guess(id, "turn: 401 letter: 'z'")).status(), v1::GAME_STATUS_WON);
}

TEST_F(ChooserApi, ABatchAnswersAsStoredGamesWithTheSameSeedsDo) {
  auto batch = Parsed<v1::AnswerBatchRequest>("dictionary { name: 'example' }");
  std::vector<v1::Game> stored;
  for (int seed = 0; seed < 10; ++seed) {
    const v1::Game game = Must(Start(absl::StrCat("length: 4 misses: 1 seed: ", seed)));
    auto* question = batch.add_questions();
    *question->mutable_position() = game.position();
    question->set_letter("e");
    question->set_seed(seed);
    stored.push_back(Must(Guess(game.id(), "turn: 1 letter: 'e'")));
  }
  const auto response = Must(chooser_->Call(&api::ChooserStub::AnswerBatch, batch));
  ASSERT_EQ(response.answers_size(), 10);
  for (int i = 0; i < 10; ++i) {
    EXPECT_EQ(response.answers(i).pattern(), stored[i].position().pattern());
    EXPECT_EQ(response.answers(i).word(), stored[i].word());
  }
}

TEST_F(ChooserApi, ABatchNamesItsBadQuestionAndHasALimit) {
  auto batch = Parsed<v1::AnswerBatchRequest>(R"(
      strategy: 'evil' dictionary { name: 'example' }
      questions { position { pattern: '----' misses_left: 1 } letter: 'a' }
      questions { position { pattern: 'zz--' misses_left: 1 } letter: 'a' })");
  EXPECT_THAT(chooser_->Call(&api::ChooserStub::AnswerBatch, batch),
              FailsWith(Code::kInvalidArgument, "item 1 of the batch: no word fits"));
  while (batch.questions_size() <= rpc::kMaxBatchSize) batch.add_questions();
  EXPECT_THAT(chooser_->Call(&api::ChooserStub::AnswerBatch, batch),
              FailsWith(Code::kInvalidArgument, "at most 10,000"));
}

TEST_F(ChooserApi, HoldsNoCoreWhileTheStoreWrites) {
  // The store reads its clock for each write, and this clock looks at the only core.
  search::SearchPool pool({.threads = 1});
  std::atomic<int> writes_with_core = 0;
  const store::StoreOptions options = {.clock = [&] {
    if (pool.cores.TryTake(1)) {
      pool.cores.Give(1);
    } else {
      ++writes_with_core;
    }
    return absl::Now();
  }};
  chooser_ = std::make_unique<Served<api::ChooserClient>>(
      NewChooserService(catalog_, pool, Must(store::OpenStore("sqlite::memory:", options))));
  Must(Start("strategy: 'hard' length: 8", "common"));
  Must(Guess(Must(Start("strategy: 'perfect' length: 8", "common")).id(), "turn: 1 letter: 'e'"));
  EXPECT_EQ(writes_with_core, 0);
  chooser_.reset();
}

}  // namespace
}  // namespace hangman::chooser_service
