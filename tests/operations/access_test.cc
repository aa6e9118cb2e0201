// Credentials, limits, and what a service lets out.

#include <csignal>

#include "absl/strings/str_split.h"
#include "runtime/flags/advice.h"
#include "runtime/rpc/channel.h"
#include "runtime/rpc/status.h"
#include "runtime/server/call_guard.h"
#include "runtime/store/store.h"
#include "tests/operations/operations.h"
#include "tests/support/redis.h"

namespace hangman {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kToken = "open-sesame-0123456789";
constexpr const char* kReflection =
    "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo";

class Access : public ProgramTest {
 protected:
  // Returns the certificate's file. Its key is beside it.
  std::string MakeCertificate(const std::string& name,
                              const std::string& host = "127.0.0.1") const {
    const Finished made =
        Process(
            {.command = {"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                         "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=" + name, "-addext",
                         "subjectAltName=IP:" + host, "-keyout", scratch_.Path(name + ".pem.key"),
                         "-out", scratch_.Path(name + ".pem")}})
            .Wait();
    EXPECT_EQ(made.status, 0) << made.err;
    return scratch_.Path(name + ".pem");
  }

  std::string token_ = scratch_.Write("token", std::string(kToken) + "\n");
};

TEST_F(Access, EachServiceGetsOnlyItsOwnToken) {
  const std::string their_token = scratch_.Write("theirs", "another-sesame-0123456789\n");
  const ServiceProcess ours("chooser", scratch_, {"--token-file", token_});
  const ServiceProcess theirs("guesser", scratch_, {"--token-file", their_token});
  const ServiceProcess wants_ours("guesser", scratch_, {"--token-file", token_});
  environment_ = {"HANGMAN_CHOOSER=" + ours.address(), "HANGMAN_TOKEN_FILE=" + token_};
  const std::string match = "match --dictionary example --games 2 --token-for " + theirs.address() +
                            "=" + their_token + " --guesser coverage@";
  EXPECT_EQ(JsonOf(match + theirs.address())["pairings"][0]["games"], 2);
  ExpectRefusal(match + wants_ours.address(), 1, "token");
}

TEST_F(Access, EveryCallButHealthNeedsTheToken) {
  const std::string list_services("\x3a\x00", 2);
  for (const std::string role : {"chooser", "guesser"}) {
    const ServiceProcess service(role, scratch_, {"--token-file", token_});
    const auto bearing = [&](const std::string& token) {
      return rpc::OpenChannel(Must(rpc::Address::Parse(service.address())), rpc::Pings::kNever,
                              {.token = token});
    };
    for (const std::string& wrong :
         Arguments{"", "x", "open-sesame-0123456780", std::string(kToken) + "0"}) {
      for (const auto* method : MethodsOf(role)) {
        EXPECT_THAT(CallWithBytes(bearing(wrong), PathOf(method), ""),
                    FailsWith(Code::kUnauthenticated, "token"))
            << method->name();
      }
      EXPECT_THAT(CallWithBytes(bearing(wrong), kReflection, list_services),
                  FailsWith(Code::kUnauthenticated, "token"));
    }
    for (const auto* method : MethodsOf(role)) {
      if (method->name() == "Solve") continue;  // An empty request is all of "scrabble".
      EXPECT_NE(CallWithBytes(bearing(kToken), PathOf(method), "").status().code(),
                Code::kUnauthenticated);
    }
    EXPECT_THAT(Must(CallWithBytes(bearing(kToken), kReflection, list_services)).at(0),
                HasSubstr("hangman.v1."));
    EXPECT_TRUE(IsHealthy(service.address()));
  }
}

TEST_F(Access, TlsAndTheTokenWorkFromClientToServiceAndBetweenServices) {
  const std::string certificate = MakeCertificate("ours");
  const Arguments secure = {"HANGMAN_TLS_CERT=" + certificate, "HANGMAN_TLS_CA=" + certificate,
                            "HANGMAN_TLS_KEY=" + certificate + ".key",
                            "HANGMAN_TOKEN_FILE=" + token_};
  const ServiceProcess chooser("chooser", scratch_, {}, secure);
  const ServiceProcess guesser("guesser", scratch_, {"--chooser", chooser.address()}, secure);
  environment_ = {"HANGMAN_CHOOSER=" + chooser.address(), "HANGMAN_GUESSER=" + guesser.address()};
  const std::string match = "match --all-words --dictionary example";
  const std::string credentials = " --tls-ca " + certificate + " --token-file " + token_;
  EXPECT_EQ(JsonOf(match + credentials)["pairings"][0]["games"], 9);
  EXPECT_EQ(JsonOf("train hangman --games 5 --dictionary example" + credentials)["games"], 5);
  EXPECT_TRUE(IsHealthy(chooser.address(), {"--tls-cert", certificate}));

  ExpectRefusal(match + " --tls-ca " + certificate, 1, "--token-file");
  ExpectRefusal(match + " --token-file " + token_, 1, "--tls-ca");
  const std::string stranger = MakeCertificate("theirs");
  ExpectRefusal(match + " --token-file " + token_ + " --tls-ca " + stranger, 1, "--tls-ca");
  ExpectRefusal(match + " --token-file " + scratch_.Write("empty", "\n"), 2, "is empty");
  try {
    const ServiceProcess mismatched("chooser", scratch_, {"--tls-cert", stranger}, secure);
    ADD_FAILURE() << "it started with another certificate's key";
  } catch (const std::runtime_error& error) {
    EXPECT_THAT(error.what(), HasSubstr("a certificate and its key"));
  }
}

TEST_F(Access, RedisIsReachedOverTlsOnlyIfItsCertificateIsRight) {
  std::signal(SIGPIPE, SIG_IGN);  // As a service does.
  const RedisProcess redis;
  const rpc::Address address = Must(rpc::Address::Parse(ReservedAddress()));
  const auto serve = [&](const std::string& certificate) {
    EXPECT_EQ(redis.Ask({"CONFIG", "SET", "tls-cert-file", certificate, "tls-key-file",
                         certificate + ".key", "tls-auth-clients", "no", "tls-port",
                         std::to_string(address.port)}),
              "OK");
    return certificate;
  };
  const auto open = [&](const std::string& url, const std::string& certificate) {
    return store::OpenStore(
        url, {.password = RedisProcess::kPassword, .authorities = ReadFile(certificate)});
  };
  const std::string url = "rediss://" + address.ToString();
  EXPECT_THAT(open(url, serve(MakeCertificate("other"))),
              FailsWith(Code::kUnavailable, "mismatch"));
  const std::string certificate = serve(MakeCertificate("redis", address.host));
  EXPECT_THAT(flags::WithAdvice(open(url, "").status()),
              FailsWith(Code::kUnavailable, "--store-tls-ca"));
  for (const char* version : {"TLSv1.2", "TLSv1.3"}) {
    EXPECT_EQ(redis.Ask({"CONFIG", "SET", "tls-ca-cert-file", certificate, "tls-auth-clients",
                         "yes", "tls-protocols", version}),
              "OK");
    // Redis may hang up before or after the first command is written.
    for (int attempt = 0; attempt < 20; ++attempt)
      EXPECT_THAT(open(url, certificate), FailsWith(Code::kUnavailable, "client certificate"));
  }
  redis.Ask({"CONFIG", "SET", "tls-auth-clients", "optional"});
  EXPECT_THAT(open("redis://" + address.ToString(), ""),
              FailsWith(Code::kUnavailable, "rediss://"));
  EXPECT_THAT(open("rediss://" + redis.address(), ""),
              FailsWith(Code::kUnavailable, "did not agree to TLS"));

  const ServiceProcess chooser(
      "chooser", scratch_,
      {"--store", url, "--store-tls-ca", certificate, "--store-password-file",
       scratch_.Write("password", RedisProcess::kPassword)});
  const auto client = Connect<api::ChooserClient>(chooser.address());
  EXPECT_EQ(
      Must(GuessOn(client, Must(StartOn(client, "hazard")).id(), 1, 'a')).position().pattern(),
      "-a-a--");
}

TEST_F(Access, PastTheLimitOfCallsTheRefusalNamesIt) {
  server::CallGuard guard({.max_calls = 1});
  const grpc::ServerContext context;
  const auto nothing = [] { return absl::OkStatus(); };
  const auto a_second_call = [&] {
    return rpc::FromGrpc(guard.Unary(&context, "Second", nothing));
  };
  EXPECT_THAT(rpc::FromGrpc(guard.Unary(&context, "First", a_second_call)),
              FailsWith(Code::kResourceExhausted, "the limit of 1 call at a time"));
  Must(a_second_call());
}

TEST_F(Access, LogsAndMetricsTellWhatHappenedAndNoSecret) {
  const ServiceProcess chooser("chooser", scratch_,
                               {"--token-file", token_, "--metrics", "127.0.0.1:0", "--log-calls"});
  environment_ = {"HANGMAN_CHOOSER=" + chooser.address(), "HANGMAN_TOKEN_FILE=" + token_};
  const std::string id = JsonLines("set", "xylophone\n").at(0)["game"];
  JsonLines("play --game " + id, "/word xylophones\n/word xylophone\n");
  Hangman("play --game " + id + "0");
  JsonLines("play --chooser perfect --length 9", "e\n");
  Hangman("play --token-file " + scratch_.Write("wrong", "wrong-sesame"));

  const std::string metrics = MetricsOf(chooser);
  for (const char* line :
       {R"(hangman_calls_total{code="OK",method="StartGame"} 2)",
        R"(hangman_calls_total{code="INVALID_ARGUMENT",method="Guess"} 1)",
        R"(hangman_calls_total{code="UNAUTHENTICATED",method="DescribeChooser"} 1)",
        R"(hangman_call_seconds_count{method="Guess"} 3)",
        R"(hangman_games_total{outcome="won",strategy="random"} 1)", "hangman_open_games 1",
        "hangman_store_up 1"}) {
    EXPECT_THAT(metrics, HasSubstr(absl::StrCat("\n", line, "\n")));
  }
  EXPECT_THAT(metrics, testing::ContainsRegex("\nhangman_cache_misses_total [1-9]"));

  int calls = 0;
  const std::string log = chooser.err();
  for (const absl::string_view line : absl::StrSplit(log, '\n', absl::SkipEmpty())) {
    const json event = json::parse(line);
    EXPECT_EQ(event["service"], "chooser");
    calls += event.value("method", "") == "Guess" ? 1 : 0;
  }
  EXPECT_EQ(calls, 3);
  EXPECT_THAT(log + metrics,
              AllOf(Not(HasSubstr("xylo")), Not(HasSubstr(id)), Not(HasSubstr("sesame"))));
}

TEST_F(Access, PastTheLimitOfOpenGamesThoseThatAreOpenGoOn) {
  const ServiceProcess service("chooser", scratch_, {"--max-open-games", "1"});
  const auto chooser = Connect<api::ChooserClient>(service.address());
  const std::string id = Must(StartOn(chooser, "a")).id();
  EXPECT_THAT(StartOn(chooser, "b"), FailsWith(Code::kResourceExhausted, "--max-open-games"));
  EXPECT_EQ(Must(GuessOn(chooser, id, 1, 'a')).status(), v1::GAME_STATUS_WON);
  EXPECT_TRUE(StartOn(chooser, "b").ok());
}

TEST_F(Access, PastTheLimitOfStreamsOrTrainingsOtherCallsAreServed) {
  for (const auto& [streams, refusal] :
       {std::pair("4", "4 streams"), std::pair("9", "4 trainings")}) {
    const ServiceProcess service("guesser", scratch_,
                                 {"--max-streams", streams, "--store", "sqlite::memory:"});
    const auto stub = v1::GuesserService::NewStub(BareChannel(service.address()));
    const auto request = Parsed<v1::TrainRequest>("game: LEARNT_GAME_TICTACTOE games: 10000000");
    std::array<grpc::ClientContext, 4> contexts;
    std::vector<std::unique_ptr<grpc::ClientReader<v1::TrainResponse>>> running;
    const auto guesser = Connect<api::GuesserClient>(service.address());
    const auto one_more = [&] {
      return guesser.Stream(&api::GuesserStub::Train,
                            Parsed<v1::TrainRequest>("game: LEARNT_GAME_TICTACTOE games: 1"),
                            api::kLongCall, [](const auto&) {});
    };
    running.reserve(contexts.size());
    for (grpc::ClientContext& context : contexts) {
      running.push_back(stub->Train(&context, request));
    }
    for (const auto& training : running) training->WaitForInitialMetadata();
    EXPECT_THAT(one_more(), FailsWith(Code::kResourceExhausted, refusal));
    EXPECT_EQ(
        JsonOf("hint -oo- --dictionary example --guesser @" + service.address())["candidates"], 2);
    contexts[0].TryCancel();
    WaitUntil("there is room again", [&] { return one_more().ok(); });
  }
}

}  // namespace
}  // namespace hangman
