#include "web_client/gateway/visitors.h"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"

namespace hangman::gateway {
namespace {

constexpr size_t kLongestVisitorId = 32;

// Nothing unless `text` is an IP address.
std::optional<std::string> NetworkOf(const std::string& text) {
  std::array<char, INET6_ADDRSTRLEN> written{};
  in6_addr address{};
  if (inet_pton(AF_INET, text.c_str(), &address) == 1) return text;
  if (inet_pton(AF_INET6, text.substr(0, text.find('%')).c_str(), &address) != 1)
    return std::nullopt;
  if (IN6_IS_ADDR_V4MAPPED(&address))
    return inet_ntop(AF_INET, &address.s6_addr[12], written.data(), written.size());
  std::fill_n(&address.s6_addr[8], 8, 0);
  return inet_ntop(AF_INET6, &address, written.data(), written.size());
}

}  // namespace

Visitor Visitor::Of(const http::Request& request, bool behind_proxy) {
  // The proxy adds the last address. Those before it are whatever the visitor sent.
  const absl::string_view chain = behind_proxy ? request.Header("x-forwarded-for") : "";
  const std::string forwarded(absl::StripAsciiWhitespace(chain.substr(chain.rfind(',') + 1)));
  const absl::string_view id = request.Header("hangman-visitor").substr(0, kLongestVisitorId);
  return {.address = NetworkOf(forwarded).value_or(NetworkOf(request.peer).value_or("")),
          .id = id.empty() ? absl::StrCat(request.peer_port) : std::string(id),
          .is_page = !id.empty()};
}

absl::StatusOr<Visitors::Ticket> Visitors::Admit(const Visitor& visitor, Cost cost,
                                                 absl::Time now) {
  // Pages and other callers are counted apart, so that a runaway script does not stop a class.
  const std::string group = absl::StrCat(visitor.address, visitor.is_page ? " page" : " other");
  const std::string own = absl::StrCat(group, " ", visitor.id);
  const int searches = cost == Cost::kSearch ? 1 : 0;

  const base::MutexLock lock(mutex_);
  ForgetIdle(now);
  Tally ours = tallies_[group];
  Tally mine = tallies_[own];
  ours.running += searches;
  if (++mine.running > kCallsForVisitor || ours.running > kSearchesForAddress)
    return base::Error(base::Reason::kBusy, "too many of your calls are running; try again later");
  const auto take_game = [&](Tally& tally, int most) {
    tally.games_forgotten_at = std::max(tally.games_forgotten_at, now) + kGamesPeriod / most;
    return tally.games_forgotten_at <= now + kGamesPeriod;
  };
  if (cost == Cost::kGame &&
      !(take_game(mine, kGamesForVisitor) && take_game(ours, games_for_address_))) {
    return base::Error(base::Reason::kTooManyGamesStarted,
                       "too many games were started from here; wait a little");
  }
  tallies_[group] = ours;
  tallies_[own] = mine;
  return Ticket(nullptr, [this, group, own, searches](void*) {
    const base::MutexLock leaving(mutex_);
    tallies_[group].running -= searches;
    --tallies_[own].running;
  });
}

void Visitors::ForgetIdle(absl::Time now) {
  if (now - swept_at_ < absl::Seconds(5)) return;
  swept_at_ = now;
  absl::erase_if(tallies_, [&](const auto& entry) {
    return entry.second.running == 0 && entry.second.games_forgotten_at <= now;
  });
}

}  // namespace hangman::gateway
