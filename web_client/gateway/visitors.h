// The limits on what one visitor, and everyone behind one address, may ask for.
#pragma once

#include <memory>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "engine/base/mutex.h"
#include "runtime/http/http_server.h"
#include "web_client/gateway/methods.h"

namespace hangman::gateway {

struct Visitor {
  // With `behind_proxy`, the address is the last one in X-Forwarded-For.
  static Visitor Of(const http::Request& request, bool behind_proxy);

  std::string address;  // For IPv6, its network of 64 bits, since one device can have all of that.
  // The page makes one up each time that it is loaded. For other callers it is their connection.
  std::string id;
  bool is_page = false;
};

// A visitor's limits are low, so that one who keeps pressing a key cannot use up a class's share.
// Anyone can make up ids, so the address has limits too, which leave room for several classes.
class Visitors {
 public:
  // So many games may be started at once, and as many again over each kGamesPeriod.
  static constexpr int kGamesForVisitor = 60;
  static constexpr int kUsualGamesForAddress = 6000;
  static constexpr absl::Duration kGamesPeriod = absl::Minutes(10);
  static constexpr int kCallsForVisitor = 4;
  static constexpr int kSearchesForAddress = 64;

  // The call counts until this is destroyed, which must be before the Visitors are.
  using Ticket = std::shared_ptr<void>;

  explicit Visitors(int games_for_address) : games_for_address_(games_for_address) {}

  absl::StatusOr<Ticket> Admit(const Visitor& visitor, Cost cost, absl::Time now);

 private:
  struct Tally {
    int running = 0;  // A visitor's calls, or an address's searches.
    absl::Time games_forgotten_at = absl::InfinitePast();
  };

  void ForgetIdle(absl::Time now) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  const int games_for_address_;
  base::Mutex mutex_;
  absl::flat_hash_map<std::string, Tally> tallies_ ABSL_GUARDED_BY(mutex_);
  absl::Time swept_at_ ABSL_GUARDED_BY(mutex_) = absl::InfinitePast();
};

}  // namespace hangman::gateway
