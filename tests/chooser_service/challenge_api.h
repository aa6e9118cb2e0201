// The fixture of the tests that call a chooser about challenges, on each kind of store.
#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "chooser_service/service.h"
#include "runtime/word_files/reader.h"
#include "tests/support/messages.h"
#include "tests/support/redis.h"
#include "tests/support/scratch.h"
#include "tests/support/served.h"

namespace hangman::chooser_service {

class ChallengeApi : public testing::TestWithParam<std::string> {
 protected:
  using Results = v1::GetChallengeResultsResponse;

  std::string Url() const { return redis_ ? redis_->url() : "sqlite:" + scratch_.Path("store"); }

  // Starts the service again, with `words` as its list "mine" unless they are empty.
  void Serve(const std::string& words = "") {
    chooser_.reset();
    catalog_ = std::make_unique<word_files::Catalog>();
    if (!words.empty()) {
      catalog_->Add(
          Must(word_files::MakeDictionary(list_name_, Must(word_files::ParseWordList(words, {})))));
    }
    store_ = Must(store::OpenStore(Url(), options_));
    chooser_ =
        std::make_unique<Served<api::ChooserClient>>(NewChooserService(*catalog_, pool_, store_));
  }

  absl::StatusOr<v1::CreateChallengeResponse> Set(const std::vector<std::string>& words,
                                                  const std::string& fields = "") {
    auto request = Parsed<v1::CreateChallengeRequest>(fields);
    for (const std::string& word : words) request.add_entries()->set_spelling(word);
    ASSIGN_OR_RETURN(auto set, chooser_->Call(&api::ChooserStub::CreateChallenge, request));
    code_ = set.challenge();
    key_ = set.key();
    return set;
  }

  absl::StatusOr<v1::Game> Next(const std::string& name, const std::string& secret = "") const {
    v1::NextChallengeGameRequest request;
    request.set_challenge(code_);
    request.set_name(name);
    request.set_player_secret(secret);
    ASSIGN_OR_RETURN(const auto next,
                     chooser_->Call(&api::ChooserStub::NextChallengeGame, request));
    return next.game();
  }

  // `guess` is a field of GuessRequest.
  absl::StatusOr<v1::Game> Move(const v1::Game& game, const std::string& guess) const {
    auto request = Parsed<v1::GuessRequest>(guess);
    request.set_game_id(game.id());
    request.set_turn(game.turn());
    ASSIGN_OR_RETURN(const auto moved, chooser_->Call(&api::ChooserStub::Guess, request));
    return moved.game();
  }

  absl::StatusOr<v1::Game> GiveUp(const v1::Game& game) const {
    ASSIGN_OR_RETURN(const auto ended,
                     chooser_->Call(&api::ChooserStub::Resign,
                                    Parsed<v1::ResignRequest>("game_id: '" + game.id() + "'")));
    return ended.game();
  }

  absl::StatusOr<Results> Read() const {
    return chooser_->Call(&api::ChooserStub::GetChallengeResults,
                          Parsed<v1::GetChallengeResultsRequest>("key: '" + key_ + "'"));
  }

  absl::Status Change(const std::string& change) const {
    return chooser_
        ->Call(&api::ChooserStub::UpdateChallenge,
               Parsed<v1::UpdateChallengeRequest>("key: '" + key_ + "' " + change))
        .status();
  }

  absl::Status Delete() const {
    return chooser_
        ->Call(&api::ChooserStub::DeleteChallenge,
               Parsed<v1::DeleteChallengeRequest>("key: '" + key_ + "'"))
        .status();
  }

  Scratch scratch_;
  std::unique_ptr<RedisProcess> redis_ =
      GetParam() == "Redis" ? std::make_unique<RedisProcess>() : nullptr;
  absl::Time now_ = absl::FromUnixSeconds(1'800'000'000);
  store::StoreOptions options_ = {.clock = [this] { return now_; }};
  std::string list_name_ = "mine";
  std::unique_ptr<word_files::Catalog> catalog_;
  search::SearchPool pool_;
  store::Store store_;
  std::unique_ptr<Served<api::ChooserClient>> chooser_;
  std::string code_;
  std::string key_;
};

}  // namespace hangman::chooser_service
