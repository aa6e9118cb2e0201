// Stores and records that were cut short or had a byte changed.

#include "tests/support/damage.h"

#include <gmock/gmock.h>

#include "chooser_service/service.h"
#include "runtime/store/learnt_table.h"
#include "runtime/store/store.h"
#include "tests/support/messages.h"
#include "tests/support/scratch.h"
#include "tests/support/served.h"

namespace hangman::chooser_service {
namespace {

class Damage : public testing::Test {
 protected:
  // Stores two games, a challenge and a table, and closes the store.
  Damage() {
    const store::Store store = Must(store::OpenStore("sqlite:" + file_));
    const Served<api::ChooserClient> chooser(NewChooserService(catalog_, pool_, store));
    for (const std::string strategy : {"evil", "random"}) {
      const auto start = Parsed<v1::StartGameRequest>("strategy: '" + strategy +
                                                      "' length: 4 dictionary { name: 'example' }");
      ids_.push_back(Must(chooser.Call(&api::ChooserStub::StartGame, start)).game().id());
      Must(chooser.Call(
          &api::ChooserStub::Guess,
          Parsed<v1::GuessRequest>("turn: 1 letter: 'e' game_id: '" + ids_.back() + "'")));
    }
    key_ = Must(chooser.Call(&api::ChooserStub::CreateChallenge,
                             Parsed<v1::CreateChallengeRequest>(
                                 "entries { spelling: 'cool' } dictionary { name: 'example' }")))
               .key();
    Must(store.learner->Learn(store::kHangmanTable,
                              {.games = 300, .credits = {{"here", {100, 200, 300}}}}));
  }

  // All that a user can see of it.
  absl::StatusOr<std::string> Contents(const store::Store& store) {
    const Served<api::ChooserClient> chooser(NewChooserService(catalog_, pool_, store));
    std::string contents;
    for (const std::string& id : ids_) {
      ASSIGN_OR_RETURN(const auto game,
                       chooser.Call(&api::ChooserStub::GetGame,
                                    Parsed<v1::GetGameRequest>("game_id: '" + id + "'")));
      contents += game.SerializeAsString();
    }
    ASSIGN_OR_RETURN(const auto results,
                     chooser.Call(&api::ChooserStub::GetChallengeResults,
                                  Parsed<v1::GetChallengeResultsRequest>("key: '" + key_ + "'")));
    ASSIGN_OR_RETURN(const int64_t open, store.games->CountOpen());
    ASSIGN_OR_RETURN(const auto table,
                     store::LearntTable(store.learner, store::kHangmanTable).Read());
    for (const auto& [position, credit] : table->outcomes.List())
      absl::StrAppend(&contents, position, credit.wins, credit.losses, credit.draws);
    return absl::StrCat(contents, results.SerializeAsString(), open, " ", table->games);
  }

  word_files::Catalog catalog_;
  search::SearchPool pool_;
  Scratch scratch_;
  std::string file_ = scratch_.Path("store");
  std::vector<std::string> ids_;
  std::string key_;
};

TEST_F(Damage, ToAnSqliteFileGivesTheRightDataOrARefusal) {
  const std::string whole = ReadFile(file_);
  const std::string right = Must(Contents(Must(store::OpenStore("sqlite:" + file_))));
  int refusals = 0;
  for (int number = 0; const std::string& bytes : DamagedCopies(whole, 1500)) {
    const Scratch folder;
    const std::string copy = folder.Write("copy", bytes);
    const absl::StatusOr<store::Store> store = store::OpenStore("sqlite:" + copy);
    const absl::StatusOr<std::string> contents = store.ok() ? Contents(*store) : store.status();
    SCOPED_TRACE(number++);
    EXPECT_EQ(contents.value_or(right), right);
    EXPECT_FALSE(absl::IsNotFound(contents.status())) << contents.status();
    EXPECT_TRUE(store.ok() || ReadFile(copy) == bytes);
    refusals += contents.ok() ? 0 : 1;
  }
  EXPECT_GT(refusals, 500);
}

TEST_F(Damage, ToARecordIsAlwaysRefused) {
  const store::Store store = Must(store::OpenStore("sqlite:" + file_));
  std::string cursor;
  for (const store::ListedGame& game : Must(store.games->List(cursor))) {
    const auto write = [&](const std::string& record) {
      Must(store.games->Replace(game.id, Must(store.games->Load(game.id)).revision, record,
                                /*open=*/true));
    };
    for (const std::string& record : DamagedCopies(game.record, 150)) {
      write(record);
      EXPECT_THAT(std::string(Contents(store).status().message()), testing::HasSubstr("damaged"));
    }
    write(game.record);
  }
  cursor.clear();
  const store::StoredChallenge challenge = Must(store.challenges->List(cursor)).at(0);
  const auto rewrite = [&](const std::string& record) {
    Must(store.challenges->Replace(challenge.id,
                                   Must(store.challenges->Load(challenge.id)).revision, record));
  };
  for (const std::string& record : DamagedCopies(challenge.record, 150)) {
    rewrite(record);
    EXPECT_THAT(std::string(Contents(store).status().message()), testing::HasSubstr("damaged"));
  }
  rewrite(challenge.record);
  Must(Contents(store));
}

}  // namespace
}  // namespace hangman::chooser_service
