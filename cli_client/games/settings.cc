#include "cli_client/games/settings.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::games {
namespace {

// Asks until `parse` accepts the answer, or Enter keeps `value`. False if the input ends.
template <typename Value, typename Parse>
bool AskUntilValid(absl::string_view prompt, Value& value, Parse parse) {
  while (const std::optional<std::string> line = terminal::Ask(prompt)) {
    if (line->empty()) return true;
    const absl::StatusOr<Value> parsed = parse(*line);
    if (parsed.ok()) {
      value = *parsed;
      return true;
    }
    terminal::Say(absl::StrCat("Sorry, ", parsed.status().message(), "."));
  }
  return false;
}

bool AskLengths(const v1::DictionaryInfo& list, words::LengthRange& lengths) {
  return AskUntilValid(absl::StrCat("Word length (", base::ListRanges(rpc::LengthsOf(list)), ") [",
                                    lengths.ToString(), "]: "),
                       lengths, [&](const std::string& line) -> absl::StatusOr<words::LengthRange> {
                         ASSIGN_OR_RETURN(const words::LengthRange range,
                                          words::LengthRange::Parse(line));
                         RETURN_IF_ERROR(rpc::LengthsIn(list, range).status());
                         return range;
                       });
}

// Among equals, a cheat is the harder. One of another difficulty, such as "varies", comes last.
std::pair<ptrdiff_t, bool> Hardness(const v1::ChooserStrategy& strategy) {
  constexpr std::array kScale = {"easiest", "easy", "medium", "hard", "very hard", "hardest"};
  return {std::ranges::find(kScale, strategy.difficulty()) - kScale.begin(),
          strategy.honesty() != v1::HONESTY_HONEST};
}

absl::StatusOr<bool> ParseYesOrNo(const std::string& line) {
  bool yes = false;
  if (absl::SimpleAtob(line, &yes)) return yes;
  return absl::InvalidArgumentError("the answer is y or n");
}

}  // namespace

absl::StatusOr<Settings> WithDefaults(const GivenSettings& given,
                                      const v1::DescribeChooserResponse& offer) {
  const v1::DictionaryInfo& list = offer.dictionaries(0);
  ASSIGN_OR_RETURN(const words::Lengths usual, rpc::UsualLengths(list));
  Settings settings = {
      .strategy = given.strategy.value_or(api::DefaultStrategy(offer, strategies::kDefaultChooser)),
      .lengths = given.lengths.value_or(usual.range()),
      .misses = given.misses.value_or(rules::kDefaultMisses),
      .show_count = given.show_count.value_or(false),
      .category = list.category(),
  };
  RETURN_IF_ERROR(api::FindOffered(offer, settings.strategy).status());
  RETURN_IF_ERROR(rpc::LengthsIn(list, settings.lengths).status());
  return settings;
}

bool AskStrategy(const v1::DescribeChooserResponse& offer, bool easiest_first,
                 std::string& strategy) {
  std::vector menu(offer.strategies().begin(), offer.strategies().end());
  if (easiest_first) std::ranges::stable_sort(menu, {}, Hardness);
  terminal::Say("Opponents:");
  for (int number = 0; const v1::ChooserStrategy& offered : menu) {
    terminal::Say(absl::StrFormat("  %d  %-10s %-10s %s", ++number, offered.name(),
                                  offered.difficulty(), offered.summary()));
  }
  return AskUntilValid(
      absl::StrCat("Opponent [", strategy, "]: "), strategy,
      [&](const std::string& line) -> absl::StatusOr<std::string> {
        int number = 0;
        if (absl::SimpleAtoi(line, &number) && number >= 1 && number <= offer.strategies_size()) {
          return menu[number - 1].name();
        }
        std::string name = absl::AsciiStrToLower(line);
        RETURN_IF_ERROR(api::FindOffered(offer, name).status());
        return name;
      });
}

bool AskCategory(const v1::DictionaryInfo& list, std::string& category) {
  terminal::SayEach(terminal::Wrap("Categories: " + absl::StrJoin(list.categories(), ", "), 80));
  return AskUntilValid(absl::StrCat("Category [", category.empty() ? "any" : category, "]: "),
                       category, [&](const std::string& line) -> absl::StatusOr<std::string> {
                         const auto found =
                             std::ranges::find(list.categories(), base::Fold(line), base::Fold);
                         if (found != list.categories().end()) return *found;
                         if (absl::EqualsIgnoreCase(line, "any")) return "";
                         return absl::InvalidArgumentError("type one of the categories, or any");
                       });
}

std::string DescribeLevel(const v1::DescribeChooserResponse& offer, const std::string& strategy) {
  const absl::StatusOr<v1::ChooserStrategy> offered = api::FindOffered(offer, strategy);
  if (!offered.ok() || offered->difficulty().empty()) return "";
  const char* const dishonest = offered->honesty() == v1::HONESTY_CHEATS ? "cheats." : "may cheat.";
  return absl::StrCat("Level: ", offered->difficulty(), ". The computer ",
                      offered->honesty() == v1::HONESTY_HONEST ? "plays fair." : dishonest);
}

bool AskOthers(const GivenSettings& given, const v1::DescribeChooserResponse& offer,
               Settings& settings) {
  if (!given.lengths && !AskLengths(offer.dictionaries(0), settings.lengths)) return false;
  if (!given.misses && !AskUntilValid(absl::StrCat("Number of misses [", settings.misses, "]: "),
                                      settings.misses, base::ParseCount)) {
    return false;
  }
  const char* question = settings.show_count ? "Show how many words are left? [Y/n]: "
                                             : "Show how many words are left? [y/N]: ";
  return given.show_count || AskUntilValid(question, settings.show_count, ParseYesOrNo);
}

}  // namespace hangman::games
