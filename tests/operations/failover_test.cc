// Redis replaced by its replica, at the same address.

#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>

#include "absl/strings/match.h"
#include "runtime/rpc/channel.h"
#include "runtime/store/store.h"
#include "tests/operations/operations.h"
#include "tests/support/redis.h"

namespace hangman {
namespace {

void Follow(const RedisProcess& replica, const RedisProcess& primary) {
  const rpc::Address address = Must(rpc::Address::Parse(primary.address()));
  primary.Ask({"CONFIG", "SET", "repl-diskless-sync-delay", "0"});
  replica.Ask({"CONFIG", "SET", "masterauth", RedisProcess::kPassword});
  replica.Ask({"REPLICAOF", address.host, std::to_string(address.port)});
  WaitUntil("the replica has its first copy", [&] {
    return absl::StrContains(replica.Ask({"INFO", "replication"}), "master_link_status:up");
  });
  // The primary can take another second to start sending its writes.
  primary.Ask({"SET", "follower", replica.address()});
  WaitUntil("the replica is in step",
            [&] { return replica.Ask({"GET", "follower"}) == replica.address(); });
}

TEST(Failover, TheServiceLeavesTheOldPrimary) {
  RedisProcess old_primary;
  RedisProcess new_primary;
  Follow(new_primary, old_primary);
  const Scratch scratch;
  const ServiceProcess chooser("chooser", scratch, {"--store", old_primary.url()});
  const auto client = Connect<api::ChooserClient>(chooser.address());
  const std::string id = Must(StartOn(client, "hazard")).id();
  WaitUntil("the game is copied",
            [&] { return new_primary.Ask({"EXISTS", "hangman:game:" + id}) == "1"; });

  // The old one keeps its connections, as it does when a name is pointed at another server.
  const std::string address = old_primary.address();
  old_primary.MoveTo(ReservedAddress());
  new_primary.Ask({"REPLICAOF", "NO", "ONE"});
  new_primary.MoveTo(address);
  Follow(old_primary, new_primary);
  WaitUntil("moves are taken again", [&] { return GuessOn(client, id, 1, 'a').ok(); });
  EXPECT_EQ(new_primary.Ask({"HGET", "hangman:game:" + id, "revision"}), "2");
}

// Counts up in its game until a write fails. Returns the last count that was acknowledged.
int CountUp(store::GameStore& games, const std::string& id, std::atomic<int>& writes) {
  int count = 0;
  for (; games.Replace(id, count + 1, std::to_string(count + 1), /*open=*/true).ok(); ++count)
    ++writes;
  return count;
}

// Kills the primary under eight writers. Returns how many acknowledged writes the replica lacks.
int WritesLostInAFailover(bool replica_is_cut_off) {
  RedisProcess primary;
  RedisProcess replica;
  const store::Store store = Must(store::OpenStore(primary.url()));
  std::vector<int> counts(8);
  for (size_t i = 0; i < counts.size(); ++i) Must(store.games->Create(std::to_string(i), "0"));
  Follow(replica, primary);
  std::atomic<int> writes = 0;
  std::vector<std::jthread> writers(counts.size());
  for (size_t i = 0; i < counts.size(); ++i) {
    writers[i] =
        std::jthread([&, i] { counts[i] = CountUp(*store.games, std::to_string(i), writes); });
  }
  WaitUntil("writes are made", [&] { return writes > 500; });
  if (replica_is_cut_off) replica.Ask({"REPLICAOF", "NO", "ONE"});
  const int goal = writes + 500;
  WaitUntil("more are made", [&] { return writes > goal; });
  primary.Kill();
  writers.clear();
  replica.Ask({"REPLICAOF", "NO", "ONE"});
  replica.MoveTo(primary.address());
  int lost = 0;
  for (size_t i = 0; i < counts.size(); ++i) {
    const store::StoredGame game = Must(store.games->Load(std::to_string(i)));
    EXPECT_EQ(game.record, std::to_string(game.revision - 1));
    lost += std::max(0, counts[i] - std::stoi(game.record));
  }
  return lost;
}

TEST(Failover, LeavesEachGameAsItOnceWasButLosesWhatWasNotCopied) {
  std::signal(SIGPIPE, SIG_IGN);  // As a service does.
  const int failovers = Scale(1, 20);
  std::cout << "Acknowledged writes lost in each failover:";
  for (int i = 0; i < failovers; ++i)
    std::cout << " " << WritesLostInAFailover(/*replica_is_cut_off=*/false);
  std::cout << "\n";
  EXPECT_GE(WritesLostInAFailover(/*replica_is_cut_off=*/true), 490);
}

}  // namespace
}  // namespace hangman
