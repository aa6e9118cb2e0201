// `random` against `frequency` on every word, by the real programs, beside the same messages
// through handlers that do nothing.

#include <benchmark/benchmark.h>

#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>
#include <vector>

#include "chooser_service/service.h"
#include "guesser_service/service.h"
#include "runtime/store/store.h"
#include "tests/benchmarks/word_list_path.h"
#include "tests/support/programs.h"
#include "tests/support/served.h"

namespace hangman {
namespace {

// Returns the games that were played, and notes the client's peak memory.
double RunMatch(const Arguments& flags, const Arguments& environment, benchmark::State& state) {
  const std::string program = HANGMAN_BIN_DIR "/hangman";
  Launch launch = {
      .command = {program, "match", "--json", "--seed", "1", "--dictionary", WordListPath()},
      .environment = environment};
  launch.command.insert(launch.command.end(), flags.begin(), flags.end());
  const Finished run = Process(launch).Wait();
  if (run.status != 0) throw std::runtime_error(run.err);
  state.counters["referee_MB"] = run.peak_megabytes;
  return json::parse(run.out)["pairings"][0]["games"];
}

const Arguments kFrequencyOnEveryWord = {"--all-words", "--guesser", "frequency"};

void MatchInOneProcess(benchmark::State& state, const char* guesser) {
  double games = 0;
  while (state.KeepRunning()) games += RunMatch({"--all-words", "--guesser", guesser}, {}, state);
  state.counters["games"] = {games, benchmark::Counter::kIsRate};
}

// With an argument of zero, every word; else that many random ones.
void MatchInThreeProcesses(benchmark::State& state) {
  const Scratch scratch;
  const Arguments list = {"--dictionary", "words=" + WordListPath()};
  ServiceProcess chooser("chooser", scratch, list);
  ServiceProcess guesser("guesser", scratch, list);
  const Arguments sample = {"--games", absl::StrCat(state.range(0)), "--guesser", "frequency"};
  double games = 0;
  while (state.KeepRunning()) {
    games += RunMatch(
        state.range(0) == 0 ? kFrequencyOnEveryWord : sample,
        {"HANGMAN_CHOOSER=" + chooser.address(), "HANGMAN_GUESSER=" + guesser.address()}, state);
  }
  state.counters["games"] = {games, benchmark::Counter::kIsRate};
  for (const auto& [name, service] :
       {std::pair("chooser_MB", &chooser), std::pair("guesser_MB", &guesser)}) {
    service->Signal(SIGTERM);
    state.counters[name] = service->Wait().peak_megabytes;
  }
}

// The batches that one service was sent in a match, and its replies.
template <typename Request, typename Response>
class Recording {
 public:
  void Add(const Request& request, const Response& response) {
    const std::scoped_lock lock(mutex_);
    calls_.emplace_back(request, response);
  }

  size_t size() const { return calls_.size(); }
  const Request& request(size_t number) const { return calls_[number].first; }

  // The request is parsed and the reply is written out, as with any handler. Nothing is worked out.
  grpc::Status Replay(Response* response) {
    *response = calls_[next_++ % calls_.size()].second;
    return grpc::Status::OK;
  }

 private:
  std::mutex mutex_;
  std::vector<std::pair<Request, Response>> calls_;
  std::atomic<size_t> next_ = 0;
};

// These pass calls on to the real handlers while recording, and then only replay.
struct TapedChooser final : v1::ChooserService::Service {
  grpc::Status DescribeChooser(grpc::ServerContext* context,
                               const v1::DescribeChooserRequest* request,
                               v1::DescribeChooserResponse* response) override {
    return real->DescribeChooser(context, request, response);
  }
  grpc::Status AnswerBatch(grpc::ServerContext* context, const v1::AnswerBatchRequest* request,
                           v1::AnswerBatchResponse* response) override {
    if (real == nullptr) return tape.Replay(response);
    grpc::Status status = real->AnswerBatch(context, request, response);
    tape.Add(*request, *response);
    return status;
  }

  v1::ChooserService::Service* real = nullptr;
  Recording<v1::AnswerBatchRequest, v1::AnswerBatchResponse> tape;
};

struct TapedGuesser final : v1::GuesserService::Service {
  grpc::Status DescribeGuesser(grpc::ServerContext* context,
                               const v1::DescribeGuesserRequest* request,
                               v1::DescribeGuesserResponse* response) override {
    return real->DescribeGuesser(context, request, response);
  }
  grpc::Status GuessBatch(grpc::ServerContext* context, const v1::GuessBatchRequest* request,
                          v1::GuessBatchResponse* response) override {
    if (real == nullptr) return tape.Replay(response);
    grpc::Status status = real->GuessBatch(context, request, response);
    tape.Add(*request, *response);
    return status;
  }

  v1::GuesserService::Service* real = nullptr;
  Recording<v1::GuessBatchRequest, v1::GuessBatchResponse> tape;
};

void MatchThroughEmptyHandlers(benchmark::State& state) {
  word_files::Catalog catalog;
  catalog.Add(Must(word_files::LoadDictionary("words", WordListPath())));
  search::SearchPool pool;
  const auto real_chooser =
      chooser_service::NewChooserService(catalog, pool, Must(store::OpenStore("sqlite::memory:")));
  const auto real_guesser = guesser_service::NewGuesserService(catalog, pool);
  auto owned_chooser = std::make_unique<TapedChooser>();
  auto owned_guesser = std::make_unique<TapedGuesser>();
  TapedChooser& chooser = *owned_chooser;
  TapedGuesser& guesser = *owned_guesser;
  chooser.real = dynamic_cast<v1::ChooserService::Service*>(real_chooser.get());
  guesser.real = dynamic_cast<v1::GuesserService::Service*>(real_guesser.get());
  const Served<api::ChooserClient> served_chooser(std::move(owned_chooser));
  const Served<api::GuesserClient> served_guesser(std::move(owned_guesser));
  RunMatch(kFrequencyOnEveryWord,
           {"HANGMAN_CHOOSER=" + served_chooser.address().ToString(),
            "HANGMAN_GUESSER=" + served_guesser.address().ToString()},
           state);
  chooser.real = nullptr;
  guesser.real = nullptr;
  state.counters.clear();
  state.counters["calls"] = static_cast<double>(chooser.tape.size() + guesser.tape.size());

  // Three calls at a time over loopback, as the referee makes them. The requests are ready-made.
  while (state.KeepRunning()) {
    std::atomic<size_t> next = 0;
    std::vector<std::jthread> lanes(3);
    for (std::jthread& lane : lanes) {
      lane = std::jthread([&] {
        for (size_t i = 0; (i = next++) < std::max(chooser.tape.size(), guesser.tape.size());) {
          if (i < guesser.tape.size())
            Must(served_guesser.Call(&api::GuesserStub::GuessBatch, guesser.tape.request(i)));
          if (i < chooser.tape.size())
            Must(served_chooser.Call(&api::ChooserStub::AnswerBatch, chooser.tape.request(i)));
        }
      });
    }
  }
}

void InSeconds(benchmark::internal::Benchmark* timed) {
  timed->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(MatchInOneProcess, perfect, "perfect")->Apply(InSeconds);
BENCHMARK_CAPTURE(MatchInOneProcess, frequency, "frequency")->Iterations(3)->Apply(InSeconds);
BENCHMARK(MatchInThreeProcesses)
    ->Name("MatchInThreeProcesses/every_word")
    ->Arg(0)
    ->Iterations(3)
    ->Apply(InSeconds);
BENCHMARK(MatchInThreeProcesses)->ArgName("games")->Arg(100'000)->Arg(1'000'000)->Apply(InSeconds);
BENCHMARK(MatchThroughEmptyHandlers)->Iterations(3)->Apply(InSeconds);

}  // namespace
}  // namespace hangman
