// The searches, each from an empty memo.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <set>
#include <vector>

#include "absl/time/clock.h"
#include "chooser_service/service.h"
#include "engine/base/text.h"
#include "engine/search/solve_all.h"
#include "engine/strategies/guesser.h"
#include "engine/strategies/registry.h"
#include "runtime/store/store.h"
#include "tests/benchmarks/word_list_path.h"
#include "tests/support/served.h"
#include "tests/support/words.h"

namespace hangman {
namespace {

void SolveEveryLength(benchmark::State& state) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(WordListPath()));
  std::vector<search::Problem> problems;
  for (const int length : dictionary.lengths()) {
    problems.push_back({rules::Candidates(dictionary.words(length)), dictionary.alphabet().all()});
  }
  while (state.KeepRunning()) {
    search::SearchPool pool;
    int proven = 0;
    int total = 0;
    Must(search::SolveAll(
        problems, pool, static_cast<int>(state.range(0)), [] { return false; },
        [&](int /*number*/, const search::ForcedMisses& forced) {
          proven += forced.proven() ? 1 : 0;
          total += forced.lower;
        }));
    state.counters["proven"] = proven;
    state.counters["forced_misses"] = total;
  }
}
BENCHMARK(SolveEveryLength)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// The words that `perfect` loses from `position`, asking it once about each position it meets.
int WordsLost(const rules::Position& position, const rules::Candidates& candidates,
              search::SearchBudget& budget) {
  if (position.outcome() != rules::Outcome::kPlaying) {
    return position.outcome() == rules::Outcome::kLost ? candidates.size() : 0;
  }
  const words::Letter letter =
      Must(strategies::AskForGuess(strategies::PerfectGuesser(), {position, candidates}, budget))
          .letter;
  std::set<uint64_t> answers;
  for (const words::WordId id : candidates.words().ids()) {
    answers.insert(words::PlacesOf(letter, candidates.table().word(id)).bits());
  }
  int lost = 0;
  for (const uint64_t answer : answers) {
    rules::Position next = position;
    next.RecordLetter(letter, words::Places(answer));
    rules::Candidates family = candidates;
    family.Narrow(letter, words::Places(answer));
    lost += WordsLost(next, family, budget);
  }
  return lost;
}

// The search that a match of `perfect` on every word needs, on one thread and with no referee. The
// steps are the same on every run, so a change in them is a change in the search.
void PerfectGuesserOnEveryWord(benchmark::State& state) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(WordListPath()));
  while (state.KeepRunning()) {
    search::SearchPool pool;
    search::SearchBudget budget(pool);
    int lost = 0;
    for (const int length : dictionary.lengths()) {
      lost += WordsLost(
          Must(rules::Position::Opening(dictionary.alphabet(), length, rules::kDefaultMisses)),
          rules::Candidates(dictionary.words(length)), budget);
    }
    state.SetLabel(absl::StrCat("lost=", lost, " steps=", budget.spent()));
  }
}
BENCHMARK(PerfectGuesserOnEveryWord)->Unit(benchmark::kSecond);

// Plays random letters until the game ends, and times each answer.
void TimeAnswers(const Served<api::ChooserClient>& chooser, v1::Game game, std::u32string letters,
                 base::Random& random, std::vector<absl::Duration>& times) {
  while (game.status() == v1::GAME_STATUS_PLAYING) {
    const int pick = random.Below(static_cast<int>(letters.size()));
    v1::GuessRequest guess;
    guess.set_game_id(game.id());
    guess.set_turn(game.turn());
    guess.set_letter(base::Encode(letters.substr(pick, 1)));
    letters.erase(pick, 1);
    const absl::Time start = absl::Now();
    game = Must(chooser.Call(&api::ChooserStub::Guess, guess)).game();
    times.push_back(absl::Now() - start);
  }
}

// Games of random letters with 6 misses, at lengths from 2 to 15, over loopback. Each game has a
// service of its own that has just started.
void PerfectChooserAnswers(benchmark::State& state) {
  word_files::Catalog catalog;
  const auto list = Must(word_files::LoadDictionary("words", WordListPath()));
  catalog.Add(list);
  std::vector<int> lengths = list->dictionary.lengths();
  lengths.resize(std::min<size_t>(lengths.size(), 14));
  const words::Alphabet& alphabet = list->dictionary.alphabet();

  base::Random random(1);
  std::vector<absl::Duration> times;
  for (size_t number = 0; state.KeepRunning(); ++number) {
    search::SearchPool pool;
    const Served<api::ChooserClient> chooser(chooser_service::NewChooserService(
        catalog, pool, Must(store::OpenStore("sqlite::memory:"))));
    v1::StartGameRequest start;
    start.set_strategy("perfect");
    start.mutable_dictionary()->set_name("words");
    start.set_length(lengths[number % lengths.size()]);
    TimeAnswers(chooser, Must(chooser.Call(&api::ChooserStub::StartGame, start)).game(),
                base::Decode(alphabet.Spell(alphabet.all())), random, times);
  }
  std::ranges::sort(times);
  state.counters["answers"] = static_cast<double>(times.size());
  state.counters["median_ms"] = absl::ToDoubleMilliseconds(times[times.size() / 2]);
  state.counters["p99_ms"] = absl::ToDoubleMilliseconds(times[times.size() * 99 / 100]);
  state.counters["max_ms"] = absl::ToDoubleMilliseconds(times.back());
}
BENCHMARK(PerfectChooserAnswers)->Iterations(420)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hangman
