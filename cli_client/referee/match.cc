#include "cli_client/referee/match.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "cli_client/referee/connected_player.h"
#include "cli_client/referee/journal.h"
#include "cli_client/referee/learners.h"
#include "cli_client/referee/pairing.h"
#include "cli_client/referee/referees_list.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/entropy.h"

namespace hangman::referee {
namespace {

constexpr int kDefaultGames = 1000;

// A endpoint, or why it could not be reached.
using Attempt = absl::StatusOr<ConnectedPlayer>;

bool IsAbsent(const absl::Status& status) {
  return absl::IsUnavailable(status) || absl::IsDeadlineExceeded(status);
}

system::Json NamesOf(const std::vector<api::Endpoint>& endpoints) {
  system::Json names = system::Json::array();
  for (const api::Endpoint& endpoint : endpoints) names.push_back(endpoint.name);
  return names;
}

// Null if weights decide the play of none of them.
system::Json WeightsUsedBy(const std::vector<Attempt>& players) {
  for (const Attempt& player : players) {
    if (player.ok() && !player->weights_fingerprint.empty()) return player->weights_fingerprint;
  }
  return nullptr;
}

class Match {
 public:
  Match(const MatchOptions& options, api::WordLists& lists, embedded::Connector& connector,
        const MatchObserver& observer)
      : options_(options), lists_(lists), connector_(connector), observer_(observer) {}

  absl::StatusOr<MatchResult> Run() {
    RETURN_IF_ERROR(FindWords());
    ASSIGN_OR_RETURN(const words::Lengths lengths,
                     api::LengthsIn(rpc::InfoOf(*dealt_), options_.lengths));
    RETURN_IF_ERROR(ConnectPlayers());
    if (options_.learn) RETURN_IF_ERROR(CheckCanLearn(guessers_));
    if (options_.journal) {
      ASSIGN_OR_RETURN(journal_, Journal::Open(*options_.journal, options_.resume));
    }
    result_ = {.seed = ChooseSeed(),
               .dictionary = list_->name,
               .fingerprint = list_->fingerprint,
               .misses = options_.misses,
               .guessers = guessers_.size()};
    PlanPairings(lengths);
    if (journal_) {
      RETURN_IF_ERROR(journal_->Begin(Settings(lengths),
                                      [&](const JournalEntry& entry) { return Recall(entry); }));
    }
    for (size_t number = 0; number < plans_.size(); ++number) RETURN_IF_ERROR(Play(number));
    if (journal_) RETURN_IF_ERROR(journal_->Sync());
    if (!options_.learn) WarnOfChangedTables(guessers_, observer_.warn);
    return std::move(result_);
  }

 private:
  struct Plan {
    const Attempt& chooser;
    const Attempt& guesser;
    PairingNames names;
    Schedule schedule;
    bool once_per_length;
  };

  bool gives_words() const { return options_.all_words || options_.words_file; }

  bool Teaches(const Attempt& guesser) const {
    return options_.learn && guesser.ok() && guesser->learner;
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

  absl::Status ConnectPlayers() {
    const v1::DictionaryRef list = rpc::RefTo(*list_);
    v1::DictionaryRef guessers_list = list;
    if (options_.guesser_dictionary) {
      ASSIGN_OR_RETURN(guessers_list, lists_.Resolve(*options_.guesser_dictionary));
    } else {
      RETURN_IF_ERROR(connector_.CheckSolutionsFor(list));
    }
    RETURN_IF_ERROR(ConnectSide(api::Side::kChooser, options_.choosers, list, choosers_));
    return ConnectSide(api::Side::kGuesser, options_.guessers, guessers_list, guessers_);
  }

  absl::Status ConnectSide(api::Side side, const std::vector<api::Endpoint>& endpoints,
                           const v1::DictionaryRef& list, std::vector<Attempt>& attempts) {
    for (const api::Endpoint& endpoint : endpoints) {
      const Attempt& attempt =
          attempts.emplace_back(ConnectedPlayer::Connect(connector_, side, endpoint, list));
      if (IsAbsent(attempt.status())) continue;
      if (side == api::Side::kGuesser && !options_.guesser_dictionary &&
          (absl::IsNotFound(attempt.status()) || absl::IsFailedPrecondition(attempt.status()))) {
        return {attempt.status().code(),
                absl::StrCat(attempt.status().message(),
                             "; to let guessers use another list, give --guesser-dictionary")};
      }
      RETURN_IF_ERROR(attempt.status());
      if (side == api::Side::kChooser && gives_words() && attempt->honesty != v1::HONESTY_HONEST) {
        return absl::InvalidArgumentError(absl::StrCat(
            options_.all_words ? "--all-words" : "--words", " needs an honest chooser, and ",
            base::Quote(endpoint.name), " is not one"));
      }
    }
    const bool anyone =
        std::ranges::any_of(attempts, [](const Attempt& attempt) { return attempt.ok(); });
    return anyone ? absl::OkStatus() : attempts.front().status();
  }

  uint64_t ChooseSeed() const {
    if (options_.seed) return *options_.seed;
    if (journal_ && !journal_->earlier_settings().is_null())
      return journal_->earlier_settings()["seed"];
    return system::ShortSeed();
  }

  int sample_size() const { return options_.games.value_or(observer_.watch ? 1 : kDefaultGames); }

  Schedule ScheduleFor(const words::Lengths& lengths, bool once_per_length) const {
    if (gives_words()) return Schedule::EveryWord(dealt_->dictionary, lengths, result_.seed);
    if (once_per_length) return Schedule::OncePerLength(lengths, result_.seed);
    return Schedule::Sample(lengths, sample_size(), result_.seed);
  }

  void PlanPairings(const words::Lengths& lengths) {
    for (size_t number = 0; number < choosers_.size() * guessers_.size(); ++number) {
      const size_t row = number / guessers_.size();
      const size_t column = number % guessers_.size();
      const Attempt& chooser = choosers_[row];
      const Attempt& guesser = guessers_[column];
      const bool has_chance = gives_words() || !chooser.ok() || !guesser.ok() ||
                              !chooser->deterministic || !guesser->deterministic ||
                              Teaches(guesser);
      const bool once_per_length = !has_chance && !options_.games;
      const Plan& plan = plans_.emplace_back(
          chooser, guesser,
          PairingNames{.number = static_cast<int>(number),
                       .chooser = options_.choosers[row].name,
                       .guesser = options_.guessers[column].name,
                       .chooser_cheats = chooser.ok() && chooser->honesty == v1::HONESTY_CHEATS},
          ScheduleFor(lengths, once_per_length), once_per_length);
      result_.pairings.push_back({.chooser = plan.names.chooser,
                                  .guesser = plan.names.guesser,
                                  .has_chance = has_chance,
                                  .paired = has_chance && guessers_.size() > 1,
                                  .scheduled = plan.schedule.size()});
    }
  }

  // Everything that decides the games.
  system::Json Settings(const words::Lengths& lengths) const {
    system::Json guessers_fingerprint;
    for (const Attempt& guesser : guessers_) {
      if (options_.guesser_dictionary && guesser.ok()) guessers_fingerprint = guesser->fingerprint;
    }
    // A match that teaches the table goes on from wherever it has left it.
    const system::Json& earlier = journal_->earlier_settings();
    const system::Json tables = options_.learn && !earlier.is_null()
                                    ? earlier.value("learner_fingerprints", system::Json())
                                    : TableFingerprints(guessers_);
    return {
        {"seed", result_.seed},
        {"choosers", NamesOf(options_.choosers)},
        {"guessers", NamesOf(options_.guessers)},
        {"dictionary", list_->name},
        {"fingerprint", list_->fingerprint},
        {"guesser_fingerprint", guessers_fingerprint},
        {"chooser_weights_fingerprint", WeightsUsedBy(choosers_)},
        {"guesser_weights_fingerprint", WeightsUsedBy(guessers_)},
        {"words_fingerprint", gives_words() ? system::Json(dealt_->fingerprint) : system::Json()},
        {"games", options_.games ? system::Json(*options_.games) : system::Json()},
        {"length", api::RangeOf(lengths).ToString()},
        {"misses", options_.misses},
        {"learn", options_.learn ? system::Json(true) : system::Json()},
        {"learner_fingerprints", tables}};
  }

  absl::Status Recall(const JournalEntry& entry) {
    const auto number = static_cast<size_t>(entry.pairing.number);
    const ScheduledGame& scheduled = entry.result.scheduled;
    if (number >= plans_.size() || scheduled.index != result_.pairings[number].total.games) {
      return absl::DataLossError("it is out of order");
    }
    const Plan& plan = plans_[number];
    if (plan.chooser.ok() && plan.guesser.ok() &&
        (scheduled.index >= plan.schedule.size() ||
         scheduled != plan.schedule.at(scheduled.index))) {
      return absl::FailedPreconditionError("it is not a game of this match");
    }
    result_.pairings[number].Add(entry.result);
    return absl::OkStatus();
  }

  // Fails only if the journal does.
  absl::Status Play(size_t number) {
    const Plan& plan = plans_[number];
    PairingTally& tally = result_.pairings[number];
    if (tally.total.games >= tally.scheduled) return absl::OkStatus();
    const std::string title = absl::StrCat(tally.chooser, " against ", tally.guesser);
    absl::Status journal_status;
    const absl::Status played = [&]() -> absl::Status {
      RETURN_IF_ERROR(plan.chooser.status());
      RETURN_IF_ERROR(plan.guesser.status());
      // Each pairing starts new clocks, so a player that died in one may be back for the next.
      const auto chooser =
          ClockedPlayer::Probe(plan.chooser->calls, options_.limits, observer_.warn);
      const auto guesser =
          ClockedPlayer::Probe(plan.guesser->calls, options_.limits, observer_.warn);
      Pairing pairing = {.dictionary = list_->dictionary,
                         .schedule = plan.schedule,
                         .chooser = *chooser,
                         .guesser = *guesser,
                         .misses = options_.misses,
                         .first_game = tally.total.games,
                         // What the learner knows holds for one number of misses only.
                         .finds_misses_needed = plan.once_per_length && !plan.guesser->learner};
      // Each game must see all that the earlier ones taught, or the seed would not fix the games.
      pairing.concurrency =
          Teaches(plan.guesser) ? 1 : options_.concurrency.value_or(pairing.concurrency);
      if (observer_.watch)
        pairing.watch = [&](const RefereedGame& game) { observer_.watch(title, game); };
      observer_.progress(title, tally.total.games, tally.scheduled);
      return PlayPairing(pairing, [&](std::span<const GameResult> results) {
        for (const GameResult& result : results) tally.Add(result);
        observer_.progress(title, tally.total.games, tally.scheduled);
        if (journal_) journal_status = journal_->Append(plan.names, results);
        if (!journal_status.ok() || !Teaches(plan.guesser)) return journal_status;
        return TeachResults(*plan.guesser, options_.misses, results);
      });
    }();
    // Even after the last game, teaching it or replaying it for the misses needed can fail.
    if (!played.ok() && journal_status.ok()) {
      tally.ended_early = base::Printable(played.message());
      observer_.warn(absl::StrCat(
          title, tally.total.games < tally.scheduled ? " ended early: " : ", after its last game: ",
          played.message()));
    }
    return journal_status;
  }

  const MatchOptions& options_;
  api::WordLists& lists_;
  embedded::Connector& connector_;
  const MatchObserver& observer_;
  const word_files::NamedDictionary* list_ = nullptr;
  std::shared_ptr<const word_files::NamedDictionary> given_;
  const word_files::NamedDictionary* dealt_ = nullptr;  // The words that the games are drawn from.
  std::vector<Attempt> choosers_;
  std::vector<Attempt> guessers_;
  std::vector<Plan> plans_;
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
