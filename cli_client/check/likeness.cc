#include "cli_client/check/likeness.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli_client/check/game_script.h"
#include "engine/base/text.h"
#include "engine/rules/candidates.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"

namespace hangman::check {
namespace {

constexpr int kGamesCompared = 150;

// In the search for a shorter game, how many lines of each length are taken one guess further.
constexpr size_t kLinesExtended = 12;

std::vector<ReferenceStrategy> TextbookStrategies() {
  std::vector<ReferenceStrategy> all;
  for (const strategies::Chooser& chooser : strategies::Choosers()) {
    if (chooser.textbook) all.push_back({std::string(chooser.name), api::Side::kChooser});
  }
  for (const strategies::Guesser& guesser : strategies::Guessers()) {
    if (guesser.textbook) all.push_back({std::string(guesser.name), api::Side::kGuesser});
  }
  return all;
}

// Judges the bot's last move.
using Judge = std::function<absl::StatusOr<Finding>(const rules::Position& before,
                                                    const referee::RefereedGame& after)>;

absl::StatusOr<Finding> JudgeAnswer(const api::ChooserClient& textbook,
                                    v1::AnswerBatchRequest request, const words::WordTable& table,
                                    const rules::Position& before,
                                    const referee::RefereedGame& after) {
  v1::AnswerBatchRequest::Question* question = request.add_questions();
  rpc::WritePosition(before, question->mutable_position());
  question->set_letter(after.guess());
  ASSIGN_OR_RETURN(const auto response,
                   textbook.Call(&api::ChooserStub::AnswerBatch, request, api::kLongCall));
  const std::string& expected = response.answers(0).pattern();
  if (expected == after.position().pattern()) return Finding();

  rules::Candidates best(table, before);
  ASSIGN_OR_RETURN(const words::Places places, before.ReadAnswer(after.letter(), expected));
  best.Narrow(after.letter(), places);
  const int kept = rules::Candidates(table, after.position()).size();
  return Finding{.verdict = kept == best.size() ? Verdict::kTieBreak : Verdict::kFail,
                 .detail = absl::StrCat(
                     "at length ", before.length(), ", guess ",
                     base::Quote(before.alphabet().Spell(after.position().guessed_in_order())),
                     ": it answers ", after.position().pattern(), " (", base::Counted(kept, "word"),
                     "), and ", request.strategy(), " answers ", expected, " (",
                     base::Counted(best.size(), "word"), ")")};
}

absl::StatusOr<Finding> JudgeGuess(const api::GuesserClient& textbook, v1::GetGuessRequest request,
                                   const rules::Position& before,
                                   const referee::RefereedGame& after) {
  rpc::WritePosition(before, request.mutable_position());
  ASSIGN_OR_RETURN(const auto hint,
                   textbook.Call(&api::GuesserStub::GetGuess, request, api::kLongCall));
  if (hint.letter() == after.guess()) return Finding();
  const auto played =
      std::ranges::find(hint.letters(), after.guess(), &v1::GetGuessResponse::RankedLetter::letter);
  const auto score = static_cast<int64_t>(played->score());
  const auto best = static_cast<int64_t>(hint.letters(0).score());
  const std::string& guessed = request.position().guessed();
  return Finding{
      .verdict = score == best ? Verdict::kTieBreak : Verdict::kFail,
      .detail = absl::StrCat("at ", before.pattern(),
                             guessed.empty() ? "" : " after " + base::Quote(guessed),
                             ", it guesses ", base::Quote(after.guess()), " (count ",
                             base::Grouped(score), "), and ", request.strategy(), " guesses ",
                             base::Quote(hint.letter()), " (count ", base::Grouped(best), ")")};
}

absl::StatusOr<Judge> JudgeFor(const ReferenceStrategy& textbook, embedded::Connector& connector,
                               const word_files::NamedDictionary& list) {
  if (textbook.side == api::Side::kChooser) {
    ASSIGN_OR_RETURN(const api::ChooserClient client, connector.ConnectChooser({.embedded = true}));
    v1::AnswerBatchRequest request;
    request.set_strategy(textbook.name);
    *request.mutable_dictionary() = rpc::RefTo(list);
    return [client, request, &list](const rules::Position& before,
                                    const referee::RefereedGame& after) {
      return JudgeAnswer(client, request, list.dictionary.words(before.length()), before, after);
    };
  }
  ASSIGN_OR_RETURN(const api::GuesserClient client, connector.ConnectGuesser({.embedded = true}));
  v1::GetGuessRequest request;
  request.set_strategy(textbook.name);
  *request.mutable_dictionary() = rpc::RefTo(list);
  return [client, request](const rules::Position& before, const referee::RefereedGame& after) {
    return JudgeGuess(client, request, before, after);
  };
}

// Keeps the worst difference, and of those the one after the fewest moves.
class DifferenceSearch {
 public:
  DifferenceSearch(const words::Dictionary& dictionary, referee::ClockedPlayer& bot, Judge judge)
      : dictionary_(dictionary), bot_(bot), judge_(std::move(judge)) {}

  const Finding& finding() const { return finding_; }

  // Whether a game of `moves` moves could still show something better than what was found.
  bool CouldImprove(int moves) const {
    return finding_.verdict != Verdict::kFail || moves < moves_;
  }

  // Returns how many words were left at the end.
  absl::StatusOr<int> Try(const GameScript& script) {
    absl::Status status;
    const auto observe = [&](const rules::Position& before, const referee::RefereedGame& after) {
      const absl::StatusOr<Finding> finding = judge_(before, after);
      status = finding.status();
      const int moves = before.guessed().size() + 1;
      if (status.ok() && finding->verdict != Verdict::kPass &&
          std::tie(finding->verdict, moves_) > std::tie(finding_.verdict, moves)) {
        std::tie(finding_, moves_, script_) = std::tuple(*finding, moves, script);
      }
      return status.ok() && CouldImprove(moves + 1);
    };
    ASSIGN_OR_RETURN(const referee::RefereedGame game,
                     PlayScript(dictionary_, bot_, script, observe));
    RETURN_IF_ERROR(status);
    if (game.over() && game.result().forfeited()) {
      return absl::AbortedError(referee::DescribeForfeit(game.result()));
    }
    return rules::Candidates(dictionary_.words(script.scheduled.length), game.position()).size();
  }

  // Drops guesses from a chooser's game for as long as the difference stays.
  absl::Status Shrink() {
    for (int drop = 0; moves_ > 1 && drop < moves_;) {
      const int before = moves_;
      GameScript shorter = script_;
      shorter.letters.resize(moves_);
      shorter.letters.erase(shorter.letters.begin() + drop);
      RETURN_IF_ERROR(Try(shorter).status());
      drop = moves_ < before ? 0 : drop + 1;
    }
    return absl::OkStatus();
  }

  // Goes through a chooser's games by length, to find a shorter one than it has. There are too many
  // to try them all, so it extends those that leave the fewest words, where the choices are
  // closest.
  absl::Status Shorten() {
    std::vector<std::pair<int, GameScript>> lines = {{0, script_}};
    lines.front().second.letters.clear();
    for (int moves = 1; moves < moves_; ++moves) {
      std::vector<std::pair<int, GameScript>> longer;
      for (const auto& [words, line] : lines) RETURN_IF_ERROR(Extend(line, longer));
      std::ranges::stable_sort(longer, {}, &std::pair<int, GameScript>::first);
      if (moves > 1 && longer.size() > kLinesExtended) longer.resize(kLinesExtended);
      lines = std::move(longer);
    }
    return absl::OkStatus();
  }

 private:
  absl::Status Extend(const GameScript& line, std::vector<std::pair<int, GameScript>>& longer) {
    for (const words::Letter letter : dictionary_.alphabet().all()) {
      if (std::ssize(line.letters) + 1 >= moves_) break;
      if (!words::PlacesOf(letter, line.letters).empty()) continue;
      GameScript script = line;
      script.letters.push_back(letter);
      ASSIGN_OR_RETURN(const int words, Try(script));
      // The same guesses in another order mostly lead to the same position.
      const bool is_new = std::ranges::none_of(longer, [&](const auto& other) {
        return other.first == words &&
               std::ranges::is_permutation(other.second.letters, script.letters);
      });
      if (is_new) longer.emplace_back(words, script);
    }
    return absl::OkStatus();
  }

  const words::Dictionary& dictionary_;
  referee::ClockedPlayer& bot_;
  Judge judge_;
  Finding finding_;
  int moves_ = 0;
  GameScript script_{};
};

absl::Status Explore(const words::Dictionary& dictionary, api::Side side, uint64_t seed,
                     DifferenceSearch& search) {
  const int unlimited = dictionary.alphabet().size();
  // Every opening, and against a chooser every first guess.
  for (const int length : dictionary.lengths()) {
    GameScript script = {.scheduled = {.length = length},
                         .misses = unlimited,
                         .letters = words::CopyOf(dictionary.words(length).word(0))};
    for (const words::Letter letter :
         words::LetterSet::Below(side == api::Side::kChooser ? unlimited : 1)) {
      if (side == api::Side::kChooser) script.letters = {letter};
      if (search.CouldImprove(1)) RETURN_IF_ERROR(search.Try(script).status());
    }
  }
  base::Random random(seed);
  for (int number = 0; number < kGamesCompared && search.CouldImprove(2); ++number) {
    RETURN_IF_ERROR(search.Try(RandomScript(dictionary, side, unlimited, random)).status());
  }
  if (side == api::Side::kGuesser) return absl::OkStatus();
  RETURN_IF_ERROR(search.Shrink());
  return search.Shorten();
}

}  // namespace

absl::StatusOr<ReferenceStrategy> ReferenceStrategy::Parse(absl::string_view name) {
  for (const ReferenceStrategy& reference : TextbookStrategies()) {
    if (reference.name == name) return reference;
  }
  return absl::InvalidArgumentError(absl::StrCat(base::Quote(name), " is not one of: ", Names()));
}

std::string ReferenceStrategy::Names() {
  return absl::StrJoin(
      TextbookStrategies(), ", ",
      [](std::string* names, const ReferenceStrategy& reference) { *names += reference.name; });
}

absl::StatusOr<Finding> CompareWithTextbook(const ReferenceStrategy& textbook,
                                            embedded::Connector& connector,
                                            const word_files::NamedDictionary& list,
                                            referee::ClockedPlayer& bot, uint64_t seed) {
  ASSIGN_OR_RETURN(Judge judge, JudgeFor(textbook, connector, list));
  DifferenceSearch search(list.dictionary, bot, std::move(judge));
  const absl::Status explored = Explore(list.dictionary, textbook.side, seed, search);
  Finding finding = search.finding();
  if (finding.verdict == Verdict::kFail) return finding;
  RETURN_IF_ERROR(explored);
  if (finding.verdict == Verdict::kTieBreak) finding.detail.insert(0, "only a tie-break differs: ");
  return finding;
}

}  // namespace hangman::check
