#include <algorithm>
#include <thread>

#include "chooser_service/wrong_codes.h"
#include "tests/chooser_service/challenge_api.h"

namespace hangman::chooser_service {
namespace {

using testing::HasSubstr;

TEST_P(ChallengeApi, NeedsNoListAndItsAlphabetIsAWholeLanguages) {
  Serve();
  const v1::CreateChallengeResponse spanish = Must(Set({"Niño"}));
  EXPECT_THAT(spanish.alphabet(), testing::AllOf(testing::StartsWith("abcdefghijklmnopqrstuvwxyz"),
                                                 HasSubstr("á"), HasSubstr("ñóú")));
  EXPECT_EQ(spanish.dictionary(), "");
  const v1::Game game = Must(Move(Must(Next("Ada")), "letter: 'Ñ'"));
  EXPECT_EQ(game.position().pattern(), "--ñ-");
  EXPECT_EQ(game.alphabet(), spanish.alphabet());
  EXPECT_EQ(game.origin(), v1::WORD_ORIGIN_CHALLENGE);
  EXPECT_FALSE(game.has_dictionary() || game.has_hint_dictionary());
  EXPECT_EQ(Must(Move(game, "word: 'niño'")).safe_word(), "Niño");

  EXPECT_EQ(Must(Set({"árbol", "año"})).alphabet(), spanish.alphabet());
  EXPECT_EQ(Must(Set({"gato"}, "language: 'es'")).alphabet(), spanish.alphabet());
  EXPECT_EQ(Must(Set({"кот"})).alphabet(), "абвгдежзийклмнопрстуфхцчшщъыьэюяё");
  EXPECT_THAT(Must(Set({"niño", "Straße"})).alphabet(),
              testing::AllOf(HasSubstr("ä"), HasSubstr("á")));
  EXPECT_EQ(Must(Set({"cat"})).dictionary(), "scrabble");
  Must(Set({"café"}, "fold_accents: true"));
  EXPECT_EQ(Must(Move(Must(Next("Ada")), "letter: 'e'")).shown(), "___é");

  EXPECT_THAT(Set({"cat"}, "language: 'zz'"), FailsFor("UNKNOWN_LANGUAGE"));
  EXPECT_THAT(Set({"cat", "r2d2"}), FailsFor("BAD_ENTRY"));
  EXPECT_THAT(Set({"cat", "Cat"}), FailsFor("REPEATED_ENTRY"));
  EXPECT_THAT(Set({"漢字"}), FailsFor("NO_ALPHABET"));
}

TEST_P(ChallengeApi, ACapitalIIsDotlessOnlyInTurkish) {
  Serve();
  Must(Set({"Ilgaz"}, "language: 'tr'"));
  EXPECT_EQ(Must(GiveUp(Must(Next("Ada")))).word(), "ılgaz");
  for (const char* fields : {"language: 'en'", ""}) {
    Must(Set({"Ian Erdoğan"}, fields));
    EXPECT_EQ(Must(GiveUp(Must(Next("Ada")))).word(), "ianerdoğan");
  }
}

TEST_P(ChallengeApi, HintsKeepToACategoryOnlyIfTheListHasTheWordInIt) {
  Serve("word,category\nlamb,animals\ncake,food\n");
  for (const std::string word : {"lamb", "cake"}) {
    Must(Set({},
             "dictionary { name: 'mine' } entries { category: 'Food' spelling: '" + word + "' }"));
    EXPECT_EQ(Must(Next("Ada")).hint_dictionary().category().empty(), word == "lamb");
  }
}

TEST_P(ChallengeApi, NoGameEscapesACloseOrADeleteThatMeetsIt) {
  Serve();
  for (int round = 0; round < 10; ++round) {
    Must(Set({"cat"}));
    std::vector<absl::StatusOr<v1::Game>> games(8);
    std::vector<std::jthread> players;
    players.reserve(games.size());
    for (size_t i = 0; i < games.size(); ++i)
      players.emplace_back([&, i] { games[i] = Next(std::to_string(i)); });
    if (round % 2 == 0) Must(Change("closed: true"));
    if (round % 2 == 1) Must(Delete());
    players.clear();
    for (const absl::StatusOr<v1::Game>& game : games)
      EXPECT_FALSE(game.ok() && Move(*game, "letter: 'a'").ok()) << round;
  }
}

TEST_P(ChallengeApi, OutlivesAChangeToItsListAndTheLossOfIt) {
  Serve("cat\ncot\n");
  Must(Set({"cut", "cab"}, "dictionary { name: 'mine' }"));
  EXPECT_EQ(Must(Move(Must(Next("Ada")), "letter: 'c'")).candidates(), 2);
  Serve("cat\ncot\ncow\n");
  EXPECT_EQ(Must(Next("Ada")).candidates(), 3);
  Serve();
  EXPECT_FALSE(Must(GiveUp(Must(Next("Ada")))).has_hint_dictionary());
  EXPECT_EQ(Must(Next("Ada")).position().pattern(), "---");
  EXPECT_EQ(Must(Read()).players(0).games_size(), 2);
}

TEST_P(ChallengeApi, RanksItsWordsAndMarksOnlyTheCellOfADamagedGame) {
  Serve();
  Must(Set({"cat", "horse"}));
  std::string bobs_first;
  for (const std::string name : {"Ada", "Ada", "Bob"}) {
    const v1::Game game = Must(Move(Must(Next(name)), "letter: 'z'"));
    Must(game.position().pattern() == "---" ? Move(game, "word: 'cat'") : GiveUp(game));
    bobs_first = game.id();
  }
  Must(store_.games->Replace(bobs_first, Must(store_.games->Load(bobs_first)).revision, "junk",
                             true));

  const Results results = Must(Read());
  EXPECT_EQ(results.players(0).finished(), 2);
  EXPECT_EQ(results.players(0).found(), 1);
  EXPECT_TRUE(results.players(1).games(0).damaged());
  ASSERT_EQ(results.hardest_size(), 2);
  EXPECT_EQ(
      results.hardest(0).DebugString(),
      Parsed<Results::Difficulty>("word: 1 finished: 1 missed: 1 mean_misses: 1").DebugString());
  EXPECT_NE(Must(Next("Bob")).id(), bobs_first);
}

TEST_P(ChallengeApi, WrongCodesStopNeitherTheSetterNorThoseWhoHaveJoined) {
  Serve();
  const v1::CreateChallengeResponse set = Must(Set({"cat"}));
  Must(Next("Ada"));
  Must(Next("Bob", "his"));
  code_ = "000-000-000";
  for (int i = 0; i < WrongCodes::kAtOnce; ++i)
    ASSERT_THAT(Next("Eve"), FailsFor("UNKNOWN_CHALLENGE"));
  EXPECT_THAT(Next("Eve"), FailsFor("TOO_MANY_WRONG_CODES"));

  code_ = set.challenge();
  EXPECT_THAT(Next("Eve"), FailsFor("TOO_MANY_WRONG_CODES"));
  EXPECT_THAT(Next("Bob"), FailsFor("TOO_MANY_WRONG_CODES"));
  Must(Next("Ada"));
  Must(Next("Bob", "his"));
  Must(Read());
  Must(Change("remove_player: 'Ada'"));
}

TEST_P(ChallengeApi, ASecretClaimsANameUntilTheSetterReleasesIt) {
  Serve();
  Must(Set({"cat"}));
  const std::string id = Must(Next("Sam", "one")).id();
  EXPECT_THAT(Next("sam"), FailsFor("NAME_CLAIMED"));
  EXPECT_THAT(Next("Sa\u3164m\uFE0F", "two"), FailsFor("NAME_CLAIMED"));
  EXPECT_TRUE(Must(Read()).players(0).claimed());
  Must(Change("release_player: 'SAM'"));
  EXPECT_EQ(Must(Next("Sam", "two")).id(), id);
  EXPECT_THAT(Next("Sam", "one"), FailsFor("NAME_CLAIMED"));

  Must(Next("Ada"));
  Must(Next("Ada", "too late"));
  Must(Next("Ada"));
}

TEST_P(ChallengeApi, RefusesANameThatLooksBlank) {
  Serve();
  Must(Set({"cat"}));
  for (const char* name :
       {"", " ", "\u3164", "\u2800", "\uFFA0 \u115F", "\u0301", "\uFE0F", "\u200B", "\u3000"})
    EXPECT_THAT(Next(name), FailsFor("BAD_NAME")) << name;
  for (const char* name : {"7", "李", "❤️", "Zoë"}) Must(Next(name));
}

TEST_P(ChallengeApi, ARemovedNameStartsAfreshAndOthersKeepTheirGames) {
  Serve();
  Must(Set({"cat"}));
  const v1::Game rude = Must(Move(Must(Next("Rude", "x")), "letter: 'z'"));
  const v1::Game adas = Must(Next("Ada"));
  Must(Change("remove_player: 'rude'"));
  EXPECT_THAT(Change("remove_player: 'rude'"), FailsFor("UNKNOWN_PLAYER"));
  EXPECT_THAT(Move(rude, "letter: 'a'"), FailsFor("UNKNOWN_GAME"));
  EXPECT_EQ(Must(Read()).players_size(), 1);
  EXPECT_THAT(Must(Next("Rude")).id(), testing::Not(testing::AnyOf(rude.id(), adas.id())));
  EXPECT_EQ(Must(Next("Ada")).id(), adas.id());
}

TEST_P(ChallengeApi, ClosedItTakesNoMoveAndDeletedItLeavesNothing) {
  Serve();
  Must(Set({"cat"}));
  const v1::Game game = Must(Next("Ada"));
  Must(Change("closed: true"));
  for (const absl::StatusOr<v1::Game>& refused :
       {Next("Ada"), Next("Bob"), Move(game, "letter: 'a'"), GiveUp(game)})
    EXPECT_THAT(refused, FailsFor("CHALLENGE_CLOSED"));
  EXPECT_TRUE(Must(Read()).closed());
  Must(Change("closed: false"));
  Must(Move(game, "letter: 'a'"));

  const std::string key = std::exchange(key_, key_.substr(0, 10) + std::string(32, '0'));
  EXPECT_THAT(Delete(), FailsFor("UNKNOWN_CHALLENGE"));
  EXPECT_THAT(Change("closed: true"), FailsFor("UNKNOWN_CHALLENGE"));
  key_ = key;
  Must(Delete());
  EXPECT_THAT(Read(), FailsFor("UNKNOWN_CHALLENGE"));
  EXPECT_THAT(store_.games->Load(game.id()), FailsFor("UNKNOWN_GAME"));
  EXPECT_EQ(Must(store_.games->CountOpen()), 0);
}

TEST_P(ChallengeApi, HasACapOfItsOwnAndMakesRoomWhenItEnds) {
  options_.max_open_games = 1;
  options_.max_challenges = 2;
  Serve();
  for (const char* word : {"cat", "dog"}) Must(Set({word}, "days: 1"));
  EXPECT_THAT(Set({"emu"}), FailsFor("TOO_MANY_CHALLENGES"));
  Must(Next("Ada"));
  now_ += absl::Hours(24);
  EXPECT_THAT(Read(), FailsFor("UNKNOWN_CHALLENGE"));
  Must(Set({"emu"}));
}

INSTANTIATE_TEST_SUITE_P(Stores, ChallengeApi, testing::Values("SQLite", "Redis"),
                         [](const auto& test) { return test.param; });

using ChallengeOnRedis = ChallengeApi;

TEST_P(ChallengeOnRedis, ReadsItsResultsInTwoExchanges) {
  Serve();
  Must(Set({"cat", "dog", "emu"}));
  for (const char* name : {"Ada", "Bob", "Cy", "Dee"}) Must(GiveUp(Must(Next(name))));
  redis_->Ask({"SET", "hangman:game:" + Must(Next("Ada")).id(), "no hash"});
  redis_->Ask({"CONFIG", "RESETSTAT"});
  const Results results = Must(Read());
  EXPECT_THAT(redis_->Ask({"INFO", "commandstats"}), HasSubstr("cmdstat_evalsha:calls=2,"));
  EXPECT_EQ(std::ranges::count_if(results.players(0).games(), &Results::Played::damaged), 1);
}

TEST_P(ChallengeOnRedis, CountsNoCodeAsWrongWhileTheStoreIsSlow) {
  Serve();
  Must(Set({"cat"}));
  redis_->Ask({"CLIENT", "PAUSE", "1000"});
  std::vector<std::jthread> pupils(WrongCodes::kAtOnce + 20);
  for (int i = 0; std::jthread & pupil : pupils) {
    pupil = std::jthread([this, name = std::to_string(i++ % 10)] {
      EXPECT_THAT(Next(name), testing::Not(FailsFor("TOO_MANY_WRONG_CODES")));
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Only, ChallengeOnRedis, testing::Values("Redis"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace hangman::chooser_service
