#include "cli_client/referee/match.h"

#include <algorithm>
#include <deque>
#include <limits>
#include <map>
#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "cli_client/referee/journal.h"
#include "cli_client/referee/learners.h"
#include "cli_client/referee/pairing_run.h"
#include "cli_client/referee/referees_list.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/entropy.h"

namespace hangman::referee {
namespace {

constexpr int kDefaultGames = 1000;

constexpr int kDefaultMostGames = 10'000;  // For a match that stops when it is decided.

// Without the names that they were given, which decide no game.
system::Json AsTyped(const std::vector<api::Endpoint>& endpoints) {
  system::Json names = system::Json::array();
  for (const api::Endpoint& endpoint : endpoints) names.push_back(endpoint.typed);
  return names;
}

// Null if weights decide the play of none of them.
system::Json WeightsUsedBy(const std::vector<Attempt>& players) {
  for (const Attempt& player : players) {
    if (player.ok() && !player->weights_fingerprint.empty()) return player->weights_fingerprint;
  }
  return nullptr;
}

int64_t NextRound(int64_t games) { return games + std::max<int64_t>(10, games / 8); }

class Match {
 public:
  Match(const MatchOptions& options, api::WordLists& lists, embedded::Connector& connector,
        const MatchObserver& observer)
      : options_(options), lists_(lists), connector_(connector), observer_(observer) {}

  absl::StatusOr<MatchResult> Run() {
    RETURN_IF_ERROR(FindWords());
    ASSIGN_OR_RETURN(const words::Lengths lengths,
                     rpc::LengthsIn(rpc::InfoOf(*dealt_), options_.lengths));
    ASSIGN_OR_RETURN(players_, MatchPlayers::Connect(options_, *list_, lists_, connector_));
    if (options_.learn) RETURN_IF_ERROR(CheckCanLearn(players_.guessers));
    if (options_.journal) {
      ASSIGN_OR_RETURN(journal_, Journal::Open(*options_.journal, options_.resume));
    }
    result_ = {.seed = ChooseSeed(),
               .dictionary = list_->name,
               .fingerprint = list_->fingerprint,
               .misses = options_.misses,
               .until_decided = options_.until_decided,
               .prices_moves = options_.regret,
               .guessers = players_.guessers.size()};
    const PairingRun::Shared shared = {options_, observer_, list_->dictionary, journal_.get()};
    std::deque<PairingRun> runs = PlanPairings(shared, lengths);
    if (journal_) {
      RETURN_IF_ERROR(journal_->Begin(Settings(lengths), [&](const JournalEntry& entry) {
        const auto number = static_cast<size_t>(entry.pairing.number);
        return number < runs.size() ? runs[number].Recall(entry.result)
                                    : absl::DataLossError("it is out of order");
      }));
    }
    RETURN_IF_ERROR(Play(runs));
    if (journal_) RETURN_IF_ERROR(journal_->Sync());
    if (!options_.learn) WarnOfChangedTables(players_.guessers, observer_.warn);
    return std::move(result_);
  }

 private:
  bool Teaches(const Attempt& guesser) const {
    return options_.learn && guesser.ok() && guesser->learner;
  }

  bool HasChance(const Attempt& chooser, const Attempt& guesser) const {
    return options_.gives_words() || !chooser.ok() || !guesser.ok() || !chooser->deterministic ||
           !guesser->deterministic || Teaches(guesser);
  }

  absl::Status FindWords() {
    ASSIGN_OR_RETURN(list_,
                     FindRefereesList(options_.dictionary, options_.choosers, lists_, connector_));
    dealt_ = list_;
    if (!options_.words_file) return absl::OkStatus();

    ASSIGN_OR_RETURN(given_, lists_.ReadFile(*options_.words_file));
    dealt_ = given_.get();
    const words::Alphabet& alphabet = given_->dictionary.alphabet();
    for (const int length : given_->dictionary.lengths()) {
      const words::WordTable& table = given_->dictionary.words(length);
      for (words::WordId id = 0; id < table.size(); ++id) {
        const std::string word = alphabet.Spell(table.word(id));
        if (const auto read = list_->dictionary.alphabet().ReadLetters(word); !read.ok()) {
          return absl::InvalidArgumentError(
              absl::StrCat(base::Quote(word), " cannot be played with ", base::Quote(list_->name),
                           ": ", read.status().message()));
        }
      }
    }
    return absl::OkStatus();
  }

  uint64_t ChooseSeed() const {
    if (options_.seed) return *options_.seed;
    if (journal_ && !journal_->earlier_settings().is_null())
      return journal_->earlier_settings()["seed"];
    return system::ShortSeed();
  }

  int sample_size() const {
    if (options_.until_decided) return options_.games.value_or(kDefaultMostGames);
    return options_.games.value_or(observer_.watch ? 1 : kDefaultGames);
  }

  // Null for a chooser that may cheat, since `optimal` is not the best reply to that.
  MovePricer* PricerFor(const Attempt& chooser) {
    if (!options_.regret || !chooser.ok() || chooser->honesty != v1::HONESTY_HONEST) return nullptr;
    const search::Picking picking = options_.gives_words() || chooser->weights_fingerprint.empty()
                                        ? search::Picking::kEvenly
                                        : search::Picking::kByWeight;
    return &pricers_
                .try_emplace(picking, list_->dictionary, options_.misses, picking,
                             connector_.pool())
                .first->second;
  }

  Schedule ScheduleFor(const words::Lengths& lengths, bool once_per_length) const {
    if (options_.gives_words())
      return Schedule::EveryWord(dealt_->dictionary, lengths, result_.seed);
    if (once_per_length) return Schedule::OncePerLength(lengths, result_.seed);
    return Schedule::Sample(lengths, sample_size(), result_.seed);
  }

  std::deque<PairingRun> PlanPairings(const PairingRun::Shared& shared,
                                      const words::Lengths& lengths) {
    result_.pairings.resize(players_.choosers.size() * players_.guessers.size());
    const bool any_chance = std::ranges::any_of(players_.choosers, [&](const Attempt& chooser) {
      return std::ranges::any_of(
          players_.guessers, [&](const Attempt& guesser) { return HasChance(chooser, guesser); });
    });
    std::deque<PairingRun> runs;
    for (size_t number = 0; number < result_.pairings.size(); ++number) {
      const size_t row = number / players_.guessers.size();
      const size_t column = number % players_.guessers.size();
      const Attempt& chooser = players_.choosers[row];
      const Attempt& guesser = players_.guessers[column];
      const bool has_chance = HasChance(chooser, guesser);
      const bool once_per_length =
          !has_chance && !options_.games && !(options_.until_decided && any_chance);
      PairingRun::Plan plan = {
          .chooser = chooser,
          .guesser = guesser,
          .names = {.number = static_cast<int>(number),
                    .chooser = options_.choosers[row].name,
                    .guesser = options_.guessers[column].name,
                    .chooser_cheats = chooser.ok() && chooser->honesty == v1::HONESTY_CHEATS},
          .schedule = ScheduleFor(lengths, once_per_length),
          // What the learner knows holds for one number of misses only.
          .finds_misses_needed = once_per_length && !guesser->learner,
          .teaches = Teaches(guesser),
          .pricer = PricerFor(chooser)};
      PairingTally& tally = result_.pairings[number];
      tally = {.chooser = plan.names.chooser,
               .guesser = plan.names.guesser,
               .misses_allowed = options_.misses,
               .has_chance = has_chance,
               .paired = !once_per_length && result_.pairings.size() > 1,
               .scheduled = plan.schedule.size()};
      if (plan.pricer != nullptr) tally.regret.emplace();
      runs.emplace_back(shared, std::move(plan), tally);
    }
    return runs;
  }

  // Everything that decides the games.
  system::Json Settings(const words::Lengths& lengths) const {
    system::Json guessers_fingerprint;
    for (const Attempt& guesser : players_.guessers) {
      if (options_.guesser_dictionary && guesser.ok()) guessers_fingerprint = guesser->fingerprint;
    }
    // A match that teaches the table goes on from wherever it has left it.
    const system::Json& earlier = journal_->earlier_settings();
    const system::Json tables = options_.learn && !earlier.is_null()
                                    ? earlier.value("learner_fingerprints", system::Json())
                                    : TableFingerprints(players_.guessers);
    return {
        {"seed", result_.seed},
        {"choosers", AsTyped(options_.choosers)},
        {"guessers", AsTyped(options_.guessers)},
        {"dictionary", list_->name},
        {"fingerprint", list_->fingerprint},
        {"guesser_fingerprint", guessers_fingerprint},
        {"chooser_weights_fingerprint", WeightsUsedBy(players_.choosers)},
        {"guesser_weights_fingerprint", WeightsUsedBy(players_.guessers)},
        {"words_fingerprint",
         options_.gives_words() ? system::Json(dealt_->fingerprint) : system::Json()},
        {"games", options_.games ? system::Json(*options_.games) : system::Json()},
        {"length", lengths.range().ToString()},
        {"misses", options_.misses},
        {"illegal", options_.illegal == IllegalRule::kForfeit
                        ? system::Json()
                        : system::Json(kIllegalRuleNames[static_cast<size_t>(options_.illegal)])},
        {"until_decided", options_.until_decided ? system::Json(true) : system::Json()},
        {"learn", options_.learn ? system::Json(true) : system::Json()},
        {"learner_fingerprints", tables}};
  }

  // Fails only if the journal does.
  absl::Status Play(std::deque<PairingRun>& runs) {
    if (options_.until_decided) RETURN_IF_ERROR(PlayUntilDecided(runs));
    for (PairingRun& run : runs) RETURN_IF_ERROR(run.PlayUpTo(std::numeric_limits<int64_t>::max()));
    return absl::OkStatus();
  }

  // Plays the pairings in rounds. A seed fixes where they stop, because the rounds are
  // always the same.
  absl::Status PlayUntilDecided(std::deque<PairingRun>& runs) {
    for (int64_t end = NextRound(0); end < sample_size(); end = NextRound(end)) {
      bool was_passed = false;  // By the match that is being resumed.
      for (size_t number = 0; number < runs.size(); ++number) {
        if (!result_.pairings[number].paired) continue;
        RETURN_IF_ERROR(runs[number].PlayUpTo(end));
        was_passed = was_passed || runs[number].reached() > end;
      }
      if (was_passed || !result_.Decided()) continue;
      for (PairingTally& tally : result_.pairings) {
        if (tally.paired && !tally.cut_short()) tally.scheduled = end;
      }
      break;
    }
    return absl::OkStatus();
  }

  const MatchOptions& options_;
  api::WordLists& lists_;
  embedded::Connector& connector_;
  const MatchObserver& observer_;
  const word_files::NamedDictionary* list_ = nullptr;
  std::shared_ptr<const word_files::NamedDictionary> given_;
  const word_files::NamedDictionary* dealt_ = nullptr;  // The words that the games are drawn from.
  MatchPlayers players_;
  std::map<search::Picking, MovePricer> pricers_;
  std::unique_ptr<Journal> journal_;
  MatchResult result_;
};

}  // namespace

absl::StatusOr<MatchResult> RunMatch(const MatchOptions& options, api::WordLists& lists,
                                     embedded::Connector& connector,
                                     const MatchObserver& observer) {
  return Match(options, lists, connector, observer).Run();
}

}  // namespace hangman::referee
