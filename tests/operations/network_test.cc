// Addresses that are wrong, or taken, or on IPv6.

#include "runtime/http/ports.h"
#include "tests/operations/operations.h"
#include "tests/support/redis.h"

namespace hangman {
namespace {

using testing::HasSubstr;

using Network = ProgramTest;

TEST_F(Network, AWrongAddressIsNamedAtOnceAndThenWhatToChange) {
  const std::string nobody = ReservedAddress();
  EXPECT_EQ(Hangman("play --chooser @" + nobody).err,
            "hangman: waiting for the chooser at " + nobody + "\nhangman: the chooser at " +
                nobody +
                " is unavailable: nothing listens there; start the service, or check the address "
                "and its --listen\n");
}

TEST_F(Network, NamesAreLookedUpAsTheSystemDoesIt) {
  // Only the system's resolver reads this as 127.0.0.1.
  const ServiceProcess guesser("guesser", scratch_);
  const std::string port = guesser.address().substr(guesser.address().find(':'));
  EXPECT_EQ(JsonOf("hint ---- --dictionary example --guesser @127.1" + port)["candidates"], 9);
}

TEST_F(Network, APortThatIsTakenOnOneFamilyGivesNoService) {
  const absl::StatusOr<http::Ports> taken = http::OpenPorts({.host = "[::1]"});
  if (!taken.ok()) GTEST_SKIP() << "there is no IPv6";
  for (const std::string host : {"[::]", "0.0.0.0"}) {
    const Finished run = Process({.command = {std::string(HANGMAN_BIN_DIR) + "/hangman-chooser",
                                              "--store", "sqlite::memory:", "--listen",
                                              host + ":" + std::to_string(taken->number)}})
                             .Wait();
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("the port is in use on IPv6"));
  }
}

TEST_F(Network, MetricsAreServedOnIpv6) {
  if (!http::OpenPorts({.host = "[::1]"}).ok()) GTEST_SKIP() << "there is no IPv6";
  EXPECT_THAT(MetricsOf(ServiceProcess("chooser", scratch_, {"--metrics", "[::1]:0"})),
              HasSubstr("\nhangman_store_up 1"));
}

}  // namespace
}  // namespace hangman
