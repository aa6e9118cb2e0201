#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "runtime/store/store.h"
#include "tests/support/redis.h"
#include "tests/support/scratch.h"
#include "tests/support/status.h"

namespace hangman::store {

// The contract, which every kind of store must keep.
class EveryStore : public testing::TestWithParam<std::string> {
 protected:
  Store Open() const {
    return Must(OpenStore(redis_ ? redis_->url() : "sqlite:" + scratch_.Path("store"), options_));
  }

  Scratch scratch_;
  std::unique_ptr<RedisProcess> redis_ =
      GetParam() == "Redis" ? std::make_unique<RedisProcess>() : nullptr;
  absl::Time now_ = absl::FromUnixSeconds(1'800'000'000);
  StoreOptions options_ = {.clock = [this] { return now_; }};
};

}  // namespace hangman::store
